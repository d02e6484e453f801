import { errorsOf, type MatchState } from '../../shared/engine/match.ts';
import { statusOf } from '../../shared/engine/round.ts';
import type { ChallengeProgress } from '../store/items.ts';

// How a player did on a challenge, in one character a word so that 200 words fit in the match:
// the position in WON or LOST is the number of misses, a wrong risk among them.
const UNPLAYED = '-';
const WON = '0123456789';
const LOST = 'abcdefghijk';

export interface Mark {
  readonly won: boolean;
  readonly misses: number;
}

export const noMarks = (words: number): string => UNPLAYED.repeat(words);

/** The player's marks, with the current round's once it has ended. */
export function marksOf({ marks, index }: ChallengeProgress, state: MatchState): string {
  const status = statusOf(state.round);
  if (status === 'playing') return marks;
  const mark = (status === 'won' ? WON : LOST).charAt(errorsOf(state));
  return marks.slice(0, index) + mark + marks.slice(index + 1);
}

// Shared, since a full class has 100,000 marks.
const MEANINGS = new Map<string, Mark>([
  ...[...WON].map((mark, misses) => [mark, { won: true, misses }] as const),
  ...[...LOST].map((mark, misses) => [mark, { won: false, misses }] as const),
]);

/** Undefined for a word not yet played. */
export const markAt = (marks: string, index: number): Mark | undefined => MEANINGS.get(marks.charAt(index));
