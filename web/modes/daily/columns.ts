import type { Column } from '../../ui/chart.tsx';
import * as text from './messages.ts';

/** A column for each number of tries spent on a win, and one for the losses. `marked` is one's own. */
export function columnsOf(misses: readonly number[], lost: number, marked?: number): Column[] {
  return [...misses, lost].map((value, spent) => {
    const isLoss = spent === misses.length;
    return {
      value,
      label: isLoss ? '✕' : String(spent),
      spoken: text.column(isLoss ? null : spent, value, spent === marked),
      marked: spent === marked,
    };
  });
}
