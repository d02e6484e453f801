import { MODE_RULES } from '../../shared/engine/modes.ts';
import { dayAndMonth } from '../core/format.ts';
import * as labels from '../ui/labels.ts';
import * as text from './messages.ts';
import type { Shown } from './session.ts';

export type Title = readonly [name: string, detail?: string | null];

/** Where a match stands, such as "Fácil" and "Fase 2". */
export function titleOf({ mode, difficulty, round, totalRounds, daily, challenge }: Shown): Title {
  const level = difficulty && labels.levels[difficulty];
  if (level && MODE_RULES[mode].ranked) return [level, labels.phase(round.number)];
  const name = totalRounds > 1 ? text.wordOf(round.number, totalRounds) : labels.modes[mode];
  return [name, daily ? dayAndMonth(daily.date) : (challenge?.title ?? level)];
}
