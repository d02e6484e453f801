import { expect, test } from 'vitest';
import { badGateway, captivePortal, passed, replyDropped, throttled } from '../support/api-proxy.ts';
import { setUp } from './set-up.ts';

test('plays to the ranking through dropped replies, and no move is lost or played twice', async () => {
  const { proxy, open, direct } = await setUp();
  const app = open();
  function actThrough(faults, ...action) {
    proxy.spoil(...faults);
    return app.act(...action);
  }

  expect(await app.act('resume')).toEqual({ result: null, match: null, key: null });
  const { key, match } = await actThrough([replyDropped], 'start', 'easy');
  // A move that the server took for a second one would answer `repeated` or `closed`.
  expect((await actThrough([replyDropped, throttled(1)], 'guess', 'z')).result).toBe('miss');
  expect((await actThrough([captivePortal, replyDropped], 'guess', 'Ã')).result).toBe('hit');
  const batch = await actThrough([throttled(), replyDropped], 'guessLetters', [...'xmcb']);
  expect(batch.result).toEqual(['miss', 'hit', 'hit', 'closed']);
  expect(batch.match).toMatchObject({ score: 1300, round: { guessed: [...'zaxmc'], triesLeft: 3 } });

  // The letter is typed while the first round is still on screen.
  const [, late] = await Promise.all([actThrough([replyDropped], 'next'), app.act('guess', 'q')]);
  expect(late).toMatchObject({ result: 'closed', match: { round: { number: 2, guessed: [] } } });

  proxy.spoil(badGateway, passed, replyDropped);
  const taps = await Promise.all([...'wamc'].map((letter) => app.act('guess', letter)));
  expect(taps.map(({ result }) => result)).toEqual(['miss', 'hit', 'hit', 'hit']);
  expect((await app.act('nameRecord', '')).refusal).toBe('invalid-name');
  const named = await actThrough([replyDropped], 'nameRecord', 'João');

  expect(named.match).toMatchObject({ status: 'over', score: 2700, record: { all: 1, name: 'João' } });
  expect(await direct(key).getMatch(match.id)).toMatchObject(named.match);
  expect((await direct(key).getRanking()).entries).toMatchObject([{ name: 'João', score: 2700 }]);

  const again = await actThrough([replyDropped], 'start', 'hard');
  expect((await direct(key).getMe()).savedMatches).toMatchObject([{ id: again.match.id }]);
  expect(proxy.faultsLeft()).toBe(0);
  // The third wait followed `Retry-After: 1`, and was the second for its request.
  expect(app.waits[2]).toBeGreaterThan(1300);
});
