import type { DaySummary } from '../../shared/api/answers.ts';
import type { Day } from '../../shared/engine/calendar.ts';
import { type Round, statusOf, triesSpent } from '../../shared/engine/round.ts';
import { byTriesSpent } from '../../shared/engine/stats.ts';
import type { Context } from '../core/context.ts';
import { dayTallyKey } from '../store/items.ts';
import { addOne, readCounters } from './counters.ts';

const GROUP = 'daily';

export const tallyDay = (context: Context, day: Day, round: Round): Promise<void> =>
  addOne(context, dayTallyKey(day), GROUP, statusOf(round) === 'won' ? triesSpent(round) : 'lost');

export async function readDay({ table }: Context, date: Day): Promise<DaySummary> {
  const counters = await readCounters(table, dayTallyKey(date), GROUP);
  const misses = byTriesSpent((spent) => counters[spent]);
  const won = misses.reduce((sum, players) => sum + players);
  return { date, played: won + (counters.lost ?? 0), won, misses };
}
