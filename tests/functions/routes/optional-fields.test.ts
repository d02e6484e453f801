import { expect, test } from 'vitest';
import document from '../../../docs/openapi.json' with { type: 'json' };
import * as requests from '../../../shared/api/requests.ts';
import { openApi } from '../../support/api.ts';
import { misfit } from '../../support/contract.ts';
import { challengeOf, EASY } from '../../support/play.ts';
import { wordList } from '../../support/system.ts';

const { schemas } = document.components;

const optionalIn = (name) =>
  Object.keys(schemas[name]?.properties ?? {}).filter((field) => !schemas[name].required?.includes(field));

const withNulls = (name, body) => ({
  ...Object.fromEntries(optionalIn(name).map((field) => [field, null])),
  ...body,
});

const STARTS = {
  StartSolo: EASY,
  StartDuel: { mode: 'duel', word: 'casa' },
  StartClassic: { mode: 'classic' },
  StartDaily: { mode: 'daily' },
  StartChallenge: { mode: 'challenge', name: 'Ana' },
};

/** The same start by two players, less what tells their matches apart. */
async function startsOf(name, ...changes) {
  const api = await openApi({ words: wordList('casa,,Moradia') });
  const answers = [];
  for (const change of changes) {
    const player = await api.newPlayer();
    const { id } = await player.createChallenge(challengeOf('casa'));
    const match = await player.startMatch(change({ ...STARTS[name], challengeId: id }));
    answers.push({ ...match, id: '', challengeId: '' });
  }
  return answers;
}

test('the document lets every optional field of every request be null', () => {
  const fields = Object.keys(requests).flatMap((name) => optionalIn(name).map((field) => [name, field]));
  const refused = fields.filter(([name, field]) =>
    misfit({ $ref: `#/components/schemas/${name}/properties/${field}` }, null),
  );
  expect(fields).toContainEqual(['StartDuel', 'tries']);
  expect(refused).toEqual([]);
});

test.each(Object.keys(STARTS))(
  '%s takes null as a field left out, and ignores those of other modes',
  async (name) => {
    const foreign = Object.entries({ tries: 3, difficulty: 'hard', theme: 'nada' }).filter(
      ([field]) => !(field in schemas[name].properties),
    );
    const [plain, ...others] = await startsOf(
      name,
      (body) => body,
      (body) => withNulls(name, body),
      (body) => ({ ...body, ...Object.fromEntries(foreign) }),
    );
    expect(others).toEqual([plain, plain]);
    for (const [field] of foreign)
      expect(schemas[name].description).toMatch(new RegExp(`ignored.*\`${field}\`|\`${field}\`.*ignored`));
  },
);

test('a challenge made or changed with nulls is the one made without them', async () => {
  const player = await (await openApi()).newPlayer();
  const once = { idempotencyKey: 'once' };
  const made = await player.createChallenge(
    withNulls('CreateChallenge', { words: [{ word: 'sol', clue: null }] }),
    once,
  );
  expect(await player.createChallenge(challengeOf('sol'), once)).toEqual(made);
  const shown = await player.getChallenge(made.id);
  expect(shown).toMatchObject({ tries: 6, drawing: 'gallows', title: null, freeClues: false });
  expect(await player.updateChallenge(made.id, withNulls('UpdateChallenge', {}))).toEqual(shown);
});
