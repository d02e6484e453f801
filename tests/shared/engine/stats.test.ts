import fc from 'fast-check';
import { expect, it } from 'vitest';
import {
  addDays,
  countMatch,
  currentStreak,
  forfeit,
  NO_TOTALS,
  resultOn,
} from '../../../shared/engine/index.ts';
import { EASY, HARD, matchOf, played, SEEDED } from './play.ts';

const daily = matchOf('casa', { mode: 'daily' });
const ENDINGS = { W: played(daily, 'c a s'), L: played(daily, '!mesa'), F: forfeit(daily) };
const day = (index) => addDays('2027-12-30', index);

/** One character a day: Won, Lost, Forfeited, or a dot for unplayed. The last is today. */
const totalsOf = (history) =>
  [...history].reduce(
    (totals, mark, index) => (mark === '.' ? totals : countMatch(totals, ENDINGS[mark], day(index))),
    NO_TOTALS,
  );

it('counts matches, words and the best score of each level', () => {
  const matches = [
    played(matchOf('casa', EASY), 'c a s'),
    played(matchOf('casa', EASY), 'z c a s'),
    played(matchOf('casa', HARD), 'z c a s'),
    played(matchOf('casa', HARD), 'x y z'),
    played(matchOf('casa', { mode: 'classic' }), 'c a s'),
  ];
  expect(matches.reduce((totals, match) => countMatch(totals, match, null), NO_TOTALS)).toEqual({
    matches: 5,
    wordsWon: 4,
    best: { easy: 1500, hard: 2200 },
    daily: NO_TOTALS.daily,
  });
});

it.each([
  // history, streak, best streak, today
  ['.', 0, 0, null],
  ['WWW', 3, 3, 'won'],
  ['WW.', 2, 2, null],
  ['WW..', 0, 2, null],
  ['WW.W', 1, 2, 'won'],
  ['WWL', 0, 2, 'lost'],
  ['WWF', 0, 2, 'lost'],
  ['WLWW', 2, 2, 'won'],
])('the days %s make a streak of %i', (history, streak, best, today) => {
  const totals = totalsOf(history);
  const date = day(history.length - 1);
  expect([currentStreak(totals, date), totals.daily.bestStreak, resultOn(totals, date)]).toEqual([
    streak,
    best,
    today,
  ]);
});

it.each(['W', 'L'])('an old day finished late (%s) is counted, and leaves the streak alone', (mark) => {
  const { daily: counted } = countMatch(totalsOf('.WW'), ENDINGS[mark], day(0));
  const won = mark === 'W' ? 3 : 2;
  expect(counted).toEqual({
    played: 3,
    won,
    streak: 2,
    bestStreak: 2,
    latest: day(2),
    misses: [won, 0, 0, 0, 0, 0],
  });
});

it.each(['W', 'L'])('a day begun after its date (%s) neither extends a streak nor ends it', (mark) => {
  const { daily: counted } = countMatch(totalsOf('WW'), ENDINGS[mark], day(2), day(3));
  expect(counted).toMatchObject({ played: 3, streak: 2, bestStreak: 2, latest: day(1) });
});

it('the running totals agree with a count of the whole history', () => {
  const histories = fc.string({
    unit: fc.constantFrom(...'WWWLF.'),
    minLength: 1,
    maxLength: 70,
    size: 'max',
  });
  fc.assert(
    fc.property(histories, (history) => {
      const totals = totalsOf(history);
      expect(totals.daily).toMatchObject({
        played: history.replaceAll('.', '').length,
        won: history.replace(/[^W]/g, '').length,
        bestStreak: Math.max(...history.split(/[^W]/).map((run) => run.length)),
      });
      expect(currentStreak(totals, day(history.length - 1))).toBe(
        history.replace(/\.$/, '').match(/W*$/)[0].length,
      );
    }),
    SEEDED,
  );
});
