import { expect, test } from 'vitest';
import { neverAnswered, replyDropped } from '../support/api-proxy.ts';
import { setUp } from './set-up.ts';

test('resumes as the same player, with the moves that were unanswered when it was killed', async () => {
  const { proxy, open, stored, direct } = await setUp();
  const first = open();
  const { key, match } = await first.act('start', 'easy');
  // The server applies the first letter. The second never leaves the phone.
  proxy.spoil(replyDropped, neverAnswered);
  const cutOff = Promise.allSettled([first.act('guess', 'z'), first.act('guess', 'a')]);
  await expect.poll(() => [proxy.faultsLeft(), stored().unanswered.length]).toEqual([0, 2]);
  await first.kill();
  await cutOff;
  expect((await direct(key).getMatch(match.id)).round.guessed).toEqual(['z']);

  const second = open();
  const resumed = { key, match: { id: match.id, round: { guessed: ['z', 'a'], triesLeft: 4 } } };
  expect(await second.act('resume')).toMatchObject(resumed);
  const sent = proxy.requests.filter(({ body }) => body.includes('"z"'));
  expect(sent).toEqual([sent[0], sent[0], sent[0]]);
  expect(stored()).toEqual({ key, unanswered: [] });
  await second.kill();

  proxy.spoil(neverAnswered);
  expect(await open(1000).act('resume')).toMatchObject(resumed);
});

test('survives late answers, a later version of the API, and what is deleted elsewhere', async () => {
  const { proxy, open, direct } = await setUp();
  const app = open();
  const { key, match } = await app.act('start', 'easy');

  // The match is read, a guess overtakes the reply, and only then does the reply arrive.
  proxy.spoil(async (forward) => {
    const reply = await forward();
    await app.act('guess', 'a');
    return reply;
  });
  expect((await app.act('resume')).match.round.guessed).toEqual(['a']);

  proxy.spoil(async (forward) => {
    const { status, body } = await forward();
    const grown = JSON.parse(body, (name, value) => {
      if (['outcome', 'mode', 'difficulty', 'status', 'endReason'].includes(name)) return 'new-value';
      return value?.constructor === Object ? { ...value, newField: { list: [1] } } : value;
    });
    return { status, body: JSON.stringify(grown) };
  });
  expect(await app.act('guess', 'z')).toMatchObject({
    result: 'new-value',
    match: { mode: 'new-value', endReason: 'new-value', round: { status: 'new-value', triesLeft: 4 } },
  });

  await direct(key).deleteMatch(match.id);
  expect(await app.act('guess', 'm')).toEqual({ refusal: 'match-not-found', match: null, key });
  await direct(key).eraseMe();
  expect(await app.act('resume')).toEqual({ refusal: 'unknown-key', match: null, key: null });
  expect(await app.act('start', 'easy')).toMatchObject({ key: expect.any(String), match: { score: 0 } });
});
