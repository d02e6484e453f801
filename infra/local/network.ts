import { networkInterfaces } from 'node:os';

type Interfaces = ReturnType<typeof networkInterfaces>;

/** Containers, virtual machines and VPNs, which no phone in the room is on. */
const VIRTUAL = /^(docker|br-|veth|virbr|vmnet|vbox|virtualbox|vmware|utun|tun|tap|wg|tailscale|zt)/i;

/** What an interface gives itself when no router answers. */
const UNCONFIGURED = /^169\.254\./;

/** A server on every interface is not reached at the address that it listens on. The likeliest network is first. */
export function reachableAt(
  url: string,
  interfaces: Interfaces = networkInterfaces(),
): { own: string; network: string[] } {
  const { hostname, port } = new URL(url);
  if (hostname !== '0.0.0.0' && hostname !== '[::]') return { own: url, network: [] };
  const on = (host: string): string => new URL(`http://${host}:${port}`).origin;
  return {
    own: on('127.0.0.1'),
    network: Object.entries(interfaces)
      .sort(([a], [b]) => Number(VIRTUAL.test(a)) - Number(VIRTUAL.test(b)))
      .flatMap(([, addresses]) => addresses ?? [])
      .filter(
        ({ family, internal, address }) => family === 'IPv4' && !internal && !UNCONFIGURED.test(address),
      )
      .map(({ address }) => on(address)),
  };
}

/** The address to give to other devices, or the machine's own where there is none. */
export function sharedAddress(url: string): string {
  const { own, network } = reachableAt(url);
  return network[0] ?? own;
}
