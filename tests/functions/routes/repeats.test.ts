import { expect, test } from 'vitest';
import { openApi } from '../../support/api.ts';
import { writesTo } from '../../support/dynamo-proxy.ts';
import {
  challengeOf,
  EASY,
  finishSolo,
  guessAll,
  HARD,
  isTally,
  join,
  next,
  risk,
  secretOf,
  win,
} from '../../support/play.ts';
import { wordList } from '../../support/system.ts';

const REUSED = { status: 422, code: 'idempotency-key-reused' };
const once = { idempotencyKey: 'once' };

async function withPlayer(options) {
  const api = await openApi(options);
  return { api, player: await api.newPlayer() };
}

test('a repeated start is the same match, for that player alone', async () => {
  const { api, player } = await withPlayer();
  const start = ({ key }) =>
    api.send('POST', '/matches', { key, body: EASY, headers: { 'idempotency-key': 'once' } });
  const answers = await Promise.all([start(player), start(player), start(player)]);
  expect(answers.map(({ status }) => status).sort()).toEqual([200, 200, 201]);
  expect(new Set(answers.map(({ text }) => text)).size).toBe(1);
  expect((await player.getMe()).savedMatches).toHaveLength(1);
  expect((await start(await api.newPlayer())).body.id).not.toBe(answers[0].body.id);
  await expect(player.startMatch(HARD, once)).rejects.toMatchObject(REUSED);
});

test('a late duplicate of a start neither counts a match again nor revives a deleted one', async () => {
  const { api, player } = await withPlayer({ words: wordList('casa') });
  const finished = await win(api, player, await player.startMatch(EASY, once));
  expect(await player.startMatch(EASY, once)).toEqual(finished);
  await player.deleteMatch(finished.id);
  await expect(player.startMatch(EASY, once)).rejects.toMatchObject(REUSED);
  expect(await player.getMe()).toMatchObject({ savedMatches: [], stats: { matches: 1 } });
});

test('a retried miss is a miss, even after other moves, and costs one try', async () => {
  const { player } = await withPlayer({ words: wordList('janela') });
  const match = await player.startMatch(EASY);
  await player.guess(match.id, { round: 1, letter: 'z' }, once);
  await guessAll(player, match, 'jan');
  expect(await player.guess(match.id, { round: 1, letter: 'z' }, once)).toMatchObject({
    outcome: 'miss',
    match: { version: 5, round: { triesLeft: 4 } },
  });
  await expect(player.guess(match.id, { round: 1, letter: 'x' }, once)).rejects.toMatchObject(REUSED);
});

test('no move for an ended round lands on the next word', async () => {
  const { api, player } = await withPlayer();
  const match = await next(player, await win(api, player, await player.startMatch(EASY)));
  const late = { round: 1, letter: 'z', word: 'casa' };
  for (const move of ['guess', 'solve', 'showClue', 'nextRound']) {
    expect(await player[move](match.id, late)).toEqual({ outcome: 'closed', match, collected: null });
  }
});

test('guesses that race all count', async () => {
  const { player } = await withPlayer();
  const { id } = await player.startMatch({ mode: 'duel', word: 'paralelepípedo' });
  const answers = await Promise.all(
    [...'parleidzyxw'].map((letter) => player.guess(id, { round: 1, letter })),
  );
  expect(answers.map(({ outcome }) => outcome)).toEqual([...Array(7).fill('hit'), ...Array(4).fill('miss')]);
  expect(await player.getMatch(id)).toMatchObject({
    version: 12,
    round: { triesLeft: 1, mask: [...'paralelepíped_'] },
  });
});

test('two final guesses at once make one ending', async () => {
  const { api, player } = await withPlayer({ words: wordList('casa') });
  const { id } = await guessAll(player, await player.startMatch(EASY), 'cazyxw');
  // The losing guess lands between the winning one's read and its write.
  api.dynamo.before(writesTo('MATCH#'), () => player.guess(id, { round: 1, letter: 'k' }));
  expect(await player.guess(id, { round: 1, letter: 's' })).toMatchObject({
    outcome: 'closed',
    match: { endReason: 'lost', score: 0 },
  });
  expect((await player.getMe()).stats).toMatchObject({ matches: 1, wordsWon: 0 });
});

test('two requests for the next word start one round', async () => {
  const { api, player } = await withPlayer();
  const { id } = await win(api, player, await player.startMatch(EASY));
  const answers = await Promise.all([1, 2].map(() => player.nextRound(id, { round: 1 })));
  expect(answers.map(({ outcome }) => outcome).sort()).toEqual(['closed', 'started']);
  expect(answers[0].match).toEqual(answers[1].match);
});

test('a match that ends while it is being deleted is still counted', async () => {
  const { api, player } = await withPlayer({ words: wordList('casa') });
  const match = await player.startMatch(EASY);
  api.dynamo.before(writesTo('MATCH#'), () => win(api, player, match));
  await player.deleteMatch(match.id);
  expect(await player.getMe()).toMatchObject({ unnamedRecords: [], stats: { matches: 1, wordsWon: 1 } });
});

const RACES_WITH_ERASURE = {
  naming: async (api, player) => {
    const { id } = await finishSolo(api, player);
    return () => player.nameRecord(id, { name: 'Ana' });
  },
  'a start': (_, player) => () => player.startMatch(EASY),
  'a classic start': (_, player) => () => player.startMatch({ mode: 'classic' }),
  async 'winning a word'(api, player) {
    const match = await player.startMatch(EASY);
    const word = await secretOf(api, player, match);
    return () => risk(player, match, word);
  },
  joining: (_, player, challenge) => () => join(player, challenge),
  'a new challenge': (_, player) => () => player.createChallenge(challengeOf('lua')),
};

test.each(Object.keys(RACES_WITH_ERASURE))(
  'erasure at any point of %s leaves nothing ownerless',
  async (name) => {
    const { api, player: author } = await withPlayer();
    const challenge = await author.createChallenge(challengeOf('sol'));
    const before = (await api.table.items()).filter((item) => !isTally(item));
    let point = 0;
    for (; ; point++) {
      const player = await api.newPlayer();
      const request = await RACES_WITH_ERASURE[name](api, player, challenge);
      let calls = 0;
      api.dynamo.before(
        () => calls++ === point,
        () => player.eraseMe(),
      );
      await request().catch((error) => expect(error.status).toBe(401));
      if (calls <= point) break;
      // A deleted challenge leaves a marker that names no one.
      expect((await api.table.items()).filter((item) => item.authored !== null && !isTally(item))).toEqual(
        before,
      );
    }
    expect(point).toBeGreaterThan(3);
  },
);
