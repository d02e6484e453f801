import type { RoundView } from '../../../shared/engine/view.ts';

function lastMark({ status, risked, misses, clueShown, tries }: RoundView): string {
  if (risked) return status === 'won' ? '🎯' : '💥';
  const gaveUp = status === 'lost' && misses.length + (clueShown ? 1 : 0) < tries;
  return gaveUp ? '🏳️' : '';
}

/** One mark a guess, then the clue and the risk, and no letter. The marks differ in shape as well as in colour. */
export function sharedRow(round: RoundView): string {
  const guesses = round.guessed.map((letter) => (round.misses.includes(letter) ? '❌' : '🟩'));
  return [...guesses, round.clueShown ? '💡' : '', lastMark(round)].join('');
}
