import { expect, it } from 'vitest';
import { bandOf, standingAmong } from '../../../shared/engine/index.ts';

it.each([
  ['nineteen matches are too few', { 0: 19 }, 1500, null],
  ['the best of twenty', { 0: 19, 1500: 1 }, 1500, { betterThan: 95, among: 20 }],
  ['a tie is not beaten', { 1400: 5, 1500: 15 }, 1500, { betterThan: 25, among: 20 }],
  ['scores are numbers, not text', { 9000: 10, 10700: 1, 19900: 10 }, 10_700, { betterThan: 47, among: 21 }],
  ['a score of zero', { 0: 8, 1100: 12 }, 0, { betterThan: 0, among: 20 }],
  ['a high score ties within its band', { 20000: 10, 21000: 10 }, 21_900, { betterThan: 50, among: 20 }],
])('%s', (_, counts, score, standing) => {
  expect(standingAmong(counts, score)).toEqual(standing);
});

it('every score that the longest list allows falls into one of under 500 bands', () => {
  const bands = new Set();
  for (let score = 0; score <= 10_000 * 2300; score += 100) bands.add(bandOf(score));
  expect(bands.size).toBeLessThan(500);
  expect([19_900, 20_900, 123_400].map(bandOf)).toEqual([19_900, 20_000, 120_000]);
});
