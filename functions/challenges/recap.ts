import type { Recap } from '../../shared/api/answers.ts';
import type { Context } from '../core/context.ts';
import { Refusal } from '../core/refusal.ts';
import type { MatchItem } from '../store/items.ts';
import { requireChallenge } from './load.ts';
import { markAt, marksOf } from './marks.ts';

/** Only words that the player has finished, so it gives none away. */
export async function readRecap(context: Context, { challenge: progress, state }: MatchItem): Promise<Recap> {
  if (!progress) throw new Refusal('challenge-not-found');
  const { words } = (await requireChallenge(context, progress.id)).content;
  const marks = marksOf(progress, state);
  return {
    words: words.flatMap(({ word, clue }, index) => {
      const mark = markAt(marks, index);
      return mark ? { word, clue, won: mark.won } : [];
    }),
  };
}
