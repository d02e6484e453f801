import type { Match } from '../../shared/api/client.ts';
import { MODE_RULES } from '../../shared/engine/modes.ts';
import { currentPlayer } from '../core/device.ts';
import * as labels from '../ui/labels.ts';
import { titleOf } from './title.ts';
import { unsentMoves } from './unsent.ts';

/** An open match in one line, for a list or a question. */
export function summaryOf(match: Match): string {
  const { mode, score, classic, round } = match;
  const points = MODE_RULES[mode].ranked && labels.points(score);
  return [...titleOf(match), classic && round.theme, points].filter(Boolean).join(' · ');
}

/** The current player has made a move in it, even one that is still to be sent. */
export const isBegun = ({ id, version }: Match): boolean =>
  version > 1 || id in unsentMoves(currentPlayer()).get();
