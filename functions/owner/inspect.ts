import type { InspectedChallenge } from '../../shared/api/answers.ts';
import { finishDeletion } from '../challenges/delete.ts';
import { findChallenge } from '../challenges/load.ts';
import type { Context } from '../core/context.ts';
import { Refusal } from '../core/refusal.ts';

/** What a challenge shows to its players, for the owner to judge. Who played it is not part of that. */
export async function inspectChallenge(context: Context, id: string): Promise<InspectedChallenge> {
  const challenge = await findChallenge(context, id);
  if (!challenge) {
    await finishDeletion(context, id);
    throw new Refusal('challenge-not-found');
  }
  const { summary, words } = challenge.content;
  return { id, title: summary.title, words: words.map(({ word, clue }) => ({ word, clue })) };
}
