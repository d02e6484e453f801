import { startMatch } from '../../shared/engine/match.ts';
import { LIMITS } from '../../shared/limits.ts';
import { findChallenge, loadResults, requireChallenge, requireChallengeId } from '../challenges/load.ts';
import { marksOf, noMarks } from '../challenges/marks.ts';
import type { Context } from '../core/context.ts';
import { requireName } from '../core/input.ts';
import { Refusal } from '../core/refusal.ts';
import {
  type ChallengeContent,
  type ChallengeProgress,
  type MatchItem,
  type ResultItem,
  resultKey,
} from '../store/items.ts';
import { BEFORE_FIRST, Deck, type DrawnWord } from '../words/deck.ts';
import type { ServerMode } from './mode.ts';

type ChallengeMatch = MatchItem & { readonly challenge: ChallengeProgress };

function drawWord({ words, shuffle }: ChallengeContent, seed: string, after: number): DrawnWord | null {
  const deck = new Deck(words);
  return shuffle ? deck.shuffled(seed, after) : deck.inOrder(after);
}

function resultOf(match: ChallengeMatch): ResultItem {
  const { pk, id, version, expiresAt, state, startedAt, updatedAt, challenge: progress } = match;
  return {
    ...resultKey(progress.id, id),
    version,
    expiresAt,
    id,
    player: pk,
    name: progress.name,
    marks: marksOf(progress, state.round),
    endReason: state.endReason,
    startedAt,
    updatedAt,
  };
}

/** Counted, not reserved: players who join at the same instant may pass the limit by a few. */
async function requireRoom(context: Context, id: string): Promise<void> {
  if ((await loadResults(context, id)).length >= LIMITS.challengePlayers) throw new Refusal('challenge-full');
}

export const challenge: ServerMode<'challenge', ChallengeMatch> = {
  open(context, request) {
    const name = requireName(request.name);
    const id = requireChallengeId(request.challengeId);
    return {
      occasion: id,
      async create(seed) {
        const { content, expiresAt } = await requireChallenge(context, id);
        await requireRoom(context, id);
        const first = drawWord(content, seed, BEFORE_FIRST) as DrawnWord;
        return {
          state: startMatch({ mode: request.mode, tries: content.summary.tries }, first),
          rank: first.rank,
          challenge: {
            id,
            name,
            title: content.summary.title,
            index: first.index,
            marks: noMarks(content.words.length),
          },
          expiresAt,
        };
      },
    };
  },

  async nextWord(context, { challenge: progress, state, seed, rank }) {
    const { content } = await requireChallenge(context, progress.id);
    const draw = drawWord(content, seed, rank);
    if (!draw) return null;
    const marks = marksOf(progress, state.round);
    const { title } = content.summary;
    return {
      draw,
      changes: { rank: draw.rank, challenge: { ...progress, title, index: draw.index, marks } },
    };
  },

  // It looks at the challenge after writing, so that a deletion under way leaves no result behind.
  async onStart(context, match) {
    const result = await context.table.createOrGet(resultOf(match));
    if (await findChallenge(context, match.challenge.id)) return;
    await context.table.delete(result);
    await context.table.delete(match);
    throw new Refusal('challenge-not-found');
  },

  onRoundEnd: ({ table }, match) => table.refresh(resultOf(match)),

  linkedItems: (match) => [resultKey(match.challenge.id, match.id)],

  fixedExpiry: true,

  async view(context, { challenge: { id, name, title: copied } }) {
    const title = copied === undefined ? (await findChallenge(context, id))?.content.summary.title : copied;
    return { challengeId: id, challenge: { title: title ?? null, name } };
  },
};
