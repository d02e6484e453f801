import type { Ranking } from '../../shared/api/answers.ts';
import type { BoardName } from '../../shared/api/routes.ts';
import { LIMITS } from '../../shared/limits.ts';
import type { Context } from '../core/context.ts';
import { toIso } from '../core/time.ts';
import { boardPartition, type EntryItem } from '../store/items.ts';

export type TopTen = (board: BoardName) => Promise<EntryItem[]>;

/** Reads each board once, however many matches are then compared with it. */
export function topTenReader({ table, now }: Pick<Context, 'table' | 'now'>): TopTen {
  const read: Partial<Record<BoardName, Promise<EntryItem[]>>> = {};
  return (board) => {
    read[board] ??= table.query<EntryItem>({ pk: boardPartition(board, now), limit: LIMITS.boardEntries });
    return read[board];
  };
}

/** The place that an entry has, or would have, among `top`. */
export function placeAmong(top: readonly EntryItem[], sortKey: string): number | null {
  const place = 1 + top.filter((entry) => entry.sk < sortKey).length;
  return place <= LIMITS.boardEntries ? place : null;
}

export function viewRanking(entries: readonly EntryItem[]): Ranking {
  return {
    entries: entries.map(({ id, name, score, difficulty, wordsWon, achievedAt }, index) => ({
      id,
      position: index + 1,
      name,
      score,
      difficulty,
      wordsWon,
      achievedAt: toIso(achievedAt),
    })),
  };
}
