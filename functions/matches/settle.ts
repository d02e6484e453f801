import { statusOf } from '../../shared/engine/round.ts';
import { countMatch } from '../../shared/engine/stats.ts';
import type { Context } from '../core/context.ts';
import { changeProfile, withoutMatches } from '../core/profile.ts';
import { modeOf } from '../modes/index.ts';
import type { TopTen } from '../ranking/boards.ts';
import { boardPlacesOf, candidateOf } from '../ranking/places.ts';
import type { MatchItem } from '../store/items.ts';

const UNNAMED_RECORDS = 5;

/**
 * Copies what a match says into its mode's own items and its player's statistics. It is safe
 * to repeat, and runs on every load, so a request that died halfway is completed by the next.
 */
export async function settle(context: Context, match: MatchItem, topTen: TopTen): Promise<void> {
  const { id, state } = match;
  if (statusOf(state.round) !== 'playing') await modeOf(state).onRoundEnd?.(context, match);
  if (!state.endReason) return;

  // Leaving `unsettled` and being counted are one write, so a match is counted exactly once.
  await changeProfile(context, match.pk, async (profile) => {
    if (!profile.unsettled.some((open) => open.id === id)) return profile;
    const counted = {
      ...withoutMatches(profile, [id]),
      totals: countMatch(profile.totals, state, match.day),
    };
    const candidate = candidateOf(match);
    if (!candidate || (await boardPlacesOf(candidate, context.now, topTen)).length === 0) return counted;
    const unnamed = [...counted.unnamed, { id, score: state.score }].sort((a, b) => b.score - a.score);
    return { ...counted, unnamed: unnamed.slice(0, UNNAMED_RECORDS) };
  });
}
