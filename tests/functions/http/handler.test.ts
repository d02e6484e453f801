import { expect, test } from 'vitest';
import { gameEndpoints } from '../../../functions/handlers/game-routes.ts';
import { publicEndpoints } from '../../../functions/handlers/public-routes.ts';
import { createHandler } from '../../../functions/http/handler.ts';
import { connectLocally } from '../../../infra/local/database.ts';
import { toEvent } from '../../../infra/local/gateway.ts';
import { openApi } from '../../support/api.ts';

test.each(['', '/', '/nothing', '/me/', '/matches/a/b', '/%E0%A4%A'])(
  'the path "%s" is a 404',
  async (path) => {
    const api = await openApi();
    expect(await api.send('GET', path)).toMatchObject({ status: 404, body: { code: 'route-not-found' } });
  },
);

test.each([
  ['PUT', '/me', 'GET, PATCH, DELETE, OPTIONS'],
  ['TRACE', '/players', 'POST, OPTIONS'],
  ['POST', '/ranking', 'GET, OPTIONS'],
])('%s %s is a 405 that names the methods', async (method, path, allow) => {
  const api = await openApi();
  expect(await api.send(method, path)).toMatchObject({
    status: 405,
    headers: { allow, 'access-control-allow-origin': '*' },
    body: { code: 'method-not-allowed' },
  });
  expect(JSON.parse(api.log.at(-1)).error).toBe('method-not-allowed');
});

test('a preflight needs no key, and allows the headers that a move sends', async () => {
  const api = await openApi();
  expect(await api.send('OPTIONS', '/matches/any/guesses')).toMatchObject({
    status: 204,
    headers: {
      'access-control-allow-origin': '*',
      'access-control-allow-methods': 'POST, OPTIONS',
      'access-control-allow-headers': 'Authorization, Content-Type, Idempotency-Key',
    },
  });
});

test('HEAD is a GET without its body', async () => {
  const api = await openApi();
  expect(await api.send('HEAD', '/health')).toMatchObject({ status: 200, text: '' });
});

test.each([
  ['a body', { body: '{}' }],
  ['a header that fetch would refuse', { headers: { 'x-note': 'a\u0000b', 'bad name': 'c' } }],
  ['a header outside Latin-1', { headers: { 'user-agent': '😀\ud800' } }],
])('a GET with %s is answered as usual', async (_, extras) => {
  const api = await openApi();
  const { key } = await api.newPlayer();
  expect(await api.send('GET', '/me', { key, ...extras })).toMatchObject({
    status: 200,
    body: { name: null },
  });
});

test('an id that cannot be decoded is not found', async () => {
  const api = await openApi();
  expect((await api.send('GET', '/challenges/%E0%A4%A')).body.code).toBe('challenge-not-found');
});

const eventFor = (method, path, headers = {}) =>
  toEvent({ method, target: `/api/v1${path}`, headers, body: Buffer.alloc(0) });

test('a body that API Gateway passes as text is read as UTF-8', async () => {
  const api = await openApi();
  const { key } = await api.newPlayer();
  const handler = createHandler(gameEndpoints, {
    connection: connectLocally(api.dynamo.url),
    clock: () => api.now,
    log() {},
  });
  const event = eventFor('POST', '/matches', { authorization: `Bearer ${key}` });
  const { body } = await handler({ ...event, body: '{"mode":"duel","word":"pão"}', isBase64Encoded: false });
  expect(JSON.parse(body).round.mask).toHaveLength(3);
});

test("a bug is a 500 problem; the log has its place, and neither has the error's words", async () => {
  const log = [];
  const handler = createHandler(publicEndpoints, {
    loadWords: () => JSON.parse('segredo'),
    clock: Date.now,
    log: (line) => log.push(line),
  });
  const { statusCode, body } = await handler(eventFor('GET', '/catalog'));
  expect([statusCode, JSON.parse(body).code]).toEqual([500, 'internal-error']);
  expect(JSON.parse(log[0]).error).toMatch(/^SyntaxError at .*loadWords/);
  expect(body + log).not.toContain('segredo');
});
