import { expect, test } from 'vitest';
import { DAY_MS } from '../../../shared/engine/calendar.ts';
import { openApi } from '../../support/api.ts';
import { EASY, HARD } from '../../support/play.ts';
import { wordList } from '../../support/system.ts';

test('one request makes a player who is kept, and their match', async () => {
  const api = await openApi();
  const { key, match } = await api.client().startFirstMatch(EASY);
  const today = (await (await api.newOwner()).getUsage()).days.at(-1);
  expect([today.newPlayers, today.matches[0]]).toEqual([1, { mode: 'solo', started: 1 }]);
  api.now += 30 * DAY_MS;
  expect((await api.client(key).getMe()).savedMatches).toEqual([match]);
});

test("the day's word is the one match that its player has for that day", async () => {
  const api = await openApi();
  const { key, match } = await api.client().startFirstMatch({ mode: 'daily' });
  expect(await api.client(key).startMatch({ mode: 'daily' })).toEqual(match);
});

test.each([
  [HARD, 'level-not-offered'],
  [{ mode: 'duel', word: 'r2d2' }, 'invalid-word'],
  [{ mode: 'challenge', challengeId: '0123456789', name: 'Ana' }, 'invalid-request'],
])('%j is refused as %s, and leaves no player', async (body, code) => {
  const api = await openApi({ words: wordList('casa,easy') });
  await expect(api.client().startFirstMatch(body)).rejects.toMatchObject({ code });
  expect(await api.table.items()).toEqual([]);
});
