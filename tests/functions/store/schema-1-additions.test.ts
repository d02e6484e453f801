import { expect, test } from 'vitest';
import { openApi } from '../../support/api.ts';
import { risk } from '../../support/play.ts';
import { START } from '../../support/system.ts';
import items from './schema-1.json' with { type: 'json' };

// What the API has gained, on items that were stored before it did.

const KEY = 'E8FYA-RWQT4-JRDQN-8E97C';

async function restoredPlayer() {
  const api = await openApi({ now: START + 60_000 });
  await api.table.putAll(items);
  return api.client(KEY);
}

test('a player of schema 1 has their open matches listed, with the title that a match did not store', async () => {
  const { matches } = await (await restoredPlayer()).listMatches();
  expect(Object.fromEntries(matches.map(({ mode, challenge }) => [mode, challenge]))).toEqual({
    solo: null,
    daily: null,
    challenge: { title: 'Frutas', name: 'Aninha' },
  });
});

test('a player of schema 1 keeps every total, and starts with an empty album', async () => {
  const player = await restoredPlayer();
  const { totals } = items.find(({ name, totals }) => name === 'Ana' && totals);
  const { latest: _, ...daily } = totals.daily;
  const collected = async () => (await player.getAlbum()).themes.map((theme) => theme.collected);
  expect((await player.getMe()).stats).toEqual({ ...totals, daily: { ...daily, today: 'playing' } });
  expect(await collected()).toEqual([0, 0, 0]);
  expect((await player.getMyDays()).days.at(-1)).toEqual({ date: '2027-03-10', status: 'playing' });
  expect(await player.getMyRanking('all')).toMatchObject({
    mine: [expect.any(String)],
    best: { score: 2300 },
  });

  await risk(player, await player.startMatch({ mode: 'daily' }), 'acrimônia');
  expect((await player.getMe()).stats).toMatchObject({
    matches: totals.matches + 1,
    wordsWon: totals.wordsWon + 1,
    best: totals.best,
  });
  expect(await collected()).toEqual([0, 0, 1]);
  expect((await player.getMyDays()).misses).toEqual([1, 0, 0, 0, 0, 0]);
});
