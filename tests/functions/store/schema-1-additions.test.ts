import { expect, test } from 'vitest';
import { openApi } from '../../support/api.ts';
import { START } from '../../support/system.ts';
import items from './schema-1.json' with { type: 'json' };

// What the API has gained, on items that were stored before it did.

test('a player of schema 1 has their open matches listed, with the title that a match did not store', async () => {
  const api = await openApi({ now: START + 60_000 });
  await api.table.putAll(items);
  const { matches } = await api.client('E8FYA-RWQT4-JRDQN-8E97C').listMatches();
  expect(Object.fromEntries(matches.map(({ mode, challenge }) => [mode, challenge]))).toEqual({
    solo: null,
    daily: null,
    challenge: { title: 'Frutas', name: 'Aninha' },
  });
});
