import type { Difficulty } from '../../shared/engine/modes.ts';
import { bandOf, type Standing, standingAmong } from '../../shared/engine/standing.ts';
import type { Context } from '../core/context.ts';
import { weekTallyKey } from '../store/items.ts';
import { addOne, bestEffort, readCounters } from './counters.ts';

const GROUP = 'score';

export interface FinalScore {
  readonly score: number;
  readonly difficulty: Difficulty;
  readonly finishedAt: number;
}

export const tallyScore = (context: Context, { score, difficulty, finishedAt }: FinalScore): Promise<void> =>
  addOne(context, weekTallyKey(difficulty, finishedAt), GROUP, bandOf(score));

export const standingOf = (
  context: Context,
  { score, difficulty, finishedAt }: FinalScore,
): Promise<Standing | null> =>
  bestEffort(context, async (table) =>
    standingAmong(await readCounters(table, weekTallyKey(difficulty, finishedAt), GROUP), score),
  );
