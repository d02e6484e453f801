import type { MatchState } from './match.ts';
import { MODE_RULES } from './modes.ts';

export const isSave = ({ mode, endReason }: Pick<MatchState, 'mode' | 'endReason'>): boolean =>
  MODE_RULES[mode].saved && endReason === null;

export interface Save {
  readonly score: number;
  /** In epoch milliseconds. */
  readonly updatedAt: number;
}

/** Sorts first the save that a new match replaces when there is no room: the lowest score, then the stalest. */
export const byFirstReplaced = (a: Save, b: Save): number => a.score - b.score || a.updatedAt - b.updatedAt;
