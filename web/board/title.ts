import * as labels from '../ui/labels.ts';
import * as text from './messages.ts';
import type { Shown } from './session.ts';

/** Where a match stands, such as "Fácil · Fase 2". */
export function titleOf({ mode, difficulty, round, totalRounds }: Shown): string {
  if (difficulty) return `${labels.levels[difficulty]} · ${labels.phase(round.number)}`;
  return totalRounds > 1 ? text.wordOf(round.number, totalRounds) : labels.modes[mode];
}
