import { gunzipSync } from 'node:zlib';
import { expect, onTestFinished, test } from 'vitest';
import { loadThemes } from '../../../functions/words/files.ts';
import { startSystem } from '../../support/system.ts';

/** Not `openApi`, whose check of the contract reads every body as text. */
async function openSystem() {
  const system = await startSystem({ words: loadThemes() });
  onTestFinished(system.close);
  const get = (path, headers, method = 'GET') =>
    system.gateway({ method, target: `/api/v1${path}`, headers, body: Buffer.alloc(0) });
  return { system, get };
}

test("an author's large answer is compressed, and no cache may keep it", async () => {
  const { system, get } = await openSystem();
  const author = await system.newPlayer();
  const words = loadThemes()
    .slice(0, 100)
    .map(({ word, clue }) => ({ word, clue }));
  const { id } = await author.createChallenge({ words });
  const path = `/challenges/${id}/words`;
  const authorization = `Bearer ${author.key}`;

  const plain = await get(path, { authorization });
  const packed = await get(path, { authorization, 'accept-encoding': 'gzip, deflate, br' });
  expect(gunzipSync(packed.body)).toEqual(plain.body);
  expect(packed.body.length).toBeLessThan(plain.body.length / 2);
  expect(plain.headers).toMatchObject({ 'cache-control': 'no-store', vary: 'Accept-Encoding' });
  expect(packed.headers).toEqual({ ...plain.headers, 'content-encoding': 'gzip' });
});

test('only a client that accepts gzip gets it', async () => {
  const { get } = await openSystem();
  const encodingFor = async (accepted) =>
    (await get('/words', { 'accept-encoding': accepted })).headers['content-encoding'];
  for (const accepted of ['gzip', 'br,gzip', 'GZIP;q=0.5', 'gzip;q=1.0, *;q=0']) {
    expect(await encodingFor(accepted), accepted).toBe('gzip');
  }
  for (const accepted of ['', 'identity', 'br', 'gzip;q=0', '*, gzip; q=0.0', '*;q=0', ';,"']) {
    expect(await encodingFor(accepted), accepted).toBeUndefined();
  }
});

test('a small answer, or one without a body, is left alone', async () => {
  const { get } = await openSystem();
  const gzip = { 'accept-encoding': 'gzip' };
  expect(String((await get('/health', gzip)).body)).toBe('{"status":"ok"}');
  expect((await get('/words', gzip, 'HEAD')).headers).not.toHaveProperty('content-encoding');
});
