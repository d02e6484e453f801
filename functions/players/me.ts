import type { Me, Stats } from '../../shared/api/answers.ts';
import { type Day, dayOf } from '../../shared/engine/calendar.ts';
import { isSave } from '../../shared/engine/saves.ts';
import { currentStreak, resultOn, type Totals } from '../../shared/engine/stats.ts';
import type { Context } from '../core/context.ts';
import type { Caller } from '../core/identity.ts';
import { changeProfile, requireProfile, withoutMatches } from '../core/profile.ts';
import { nameRecord } from '../matches/name-record.ts';
import { loadMatches } from '../matches/stored.ts';
import { dropUnsettled, settleFinished } from '../matches/unsettled.ts';
import { viewStoredMatch } from '../matches/view.ts';
import { topTenReader } from '../ranking/boards.ts';
import type { MatchItem } from '../store/items.ts';

function viewStats(totals: Totals, open: readonly MatchItem[], today: Day): Stats {
  const { matches, wordsWon, best, daily } = totals;
  return {
    matches,
    wordsWon,
    best: { easy: best.easy, hard: best.hard },
    daily: {
      played: daily.played,
      won: daily.won,
      streak: currentStreak(totals, today),
      bestStreak: daily.bestStreak,
      today: resultOn(totals, today) ?? (open.some(({ day }) => day === today) ? 'playing' : 'unplayed'),
    },
  };
}

const idsOf = (list: readonly { readonly id: string }[]): string[] => list.map(({ id }) => id);

const missingFrom = (kept: readonly { readonly id: string }[], ids: readonly string[]): string[] =>
  ids.filter((id) => !idsOf(kept).includes(id));

export async function describePlayer(context: Context, caller: Caller): Promise<Me> {
  const { pk } = caller;
  let profile = await requireProfile(context, pk);
  const open = await settleFinished(context, pk, idsOf(profile.unsettled));
  const gone = missingFrom(open, idsOf(profile.unsettled));
  if (gone.length > 0) profile = await dropUnsettled(context, pk, gone);

  const topTen = topTenReader(context);
  const show = (matches: MatchItem[]) =>
    Promise.all(matches.map((match) => viewStoredMatch(context, match, topTen)));
  const finished = await show(await loadMatches(context, pk, idsOf(profile.unnamed)));
  const unnamedRecords = finished.filter(({ record }) => record?.name === null);
  for (const { id, record } of finished) {
    // Named yet still listed: the request that named it stopped halfway, and was not repeated.
    if (record?.name) await nameRecord(context, caller, id, record.name);
  }
  const lapsed = missingFrom(unnamedRecords, idsOf(profile.unnamed));
  if (lapsed.length > 0)
    profile = await changeProfile(context, pk, (current) => withoutMatches(current, lapsed));

  return {
    name: profile.name,
    savedMatches: await show(
      open.filter(({ state }) => isSave(state)).sort((a, b) => b.updatedAt - a.updatedAt),
    ),
    unnamedRecords,
    stats: viewStats(profile.totals, open, dayOf(context.now)),
  };
}
