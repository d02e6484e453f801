import { expect, it } from 'vitest';
import { reachableAt } from '../../../infra/local/network.ts';

const INTERFACES = {
  lo: [{ family: 'IPv4', address: '127.0.0.1', internal: true }],
  wlan0: [
    { family: 'IPv4', address: '192.0.2.7', internal: false },
    { family: 'IPv6', address: 'fe80::1', internal: false },
  ],
};

it.each([
  ['http://127.0.0.1:3000', 'http://127.0.0.1:3000', []],
  ['http://192.0.2.7:3000', 'http://192.0.2.7:3000', []],
  ['http://0.0.0.0:3000', 'http://127.0.0.1:3000', ['http://192.0.2.7:3000']],
  ['http://[::]:3000', 'http://127.0.0.1:3000', ['http://192.0.2.7:3000']],
  ['http://0.0.0.0:80', 'http://127.0.0.1', ['http://192.0.2.7']],
])('a server listening on %s is reached at %s', (url, own, network) => {
  expect(reachableAt(url, INTERFACES)).toEqual({ own, network });
});

it("puts the room's network before a container's, and leaves out an interface that has no network", () => {
  const at = (address) => [{ family: 'IPv4', address, internal: false }];
  const interfaces = { docker0: at('172.17.0.1'), eth0: at('169.254.3.4'), ...INTERFACES };
  expect(reachableAt('http://0.0.0.0:3000', interfaces).network).toEqual([
    'http://192.0.2.7:3000',
    'http://172.17.0.1:3000',
  ]);
});
