import type { MatchState } from './match.ts';
import { MODE_RULES } from './modes.ts';

export const isSave = ({ mode, endReason }: Pick<MatchState, 'mode' | 'endReason'>): boolean =>
  MODE_RULES[mode].saved && endReason === null;
