import { BOARDS, type BoardName } from '../../shared/api/routes.ts';
import type { Context } from '../core/context.ts';
import { retryOnConflict } from '../store/errors.ts';
import { boardPartition, type EntryItem, type RecordItem } from '../store/items.ts';

// For the owner of a deployment, from their page or from `forca admin`.

type Store = Pick<Context, 'table' | 'now'>;

/** Also what has dropped out of the top ten, and would come back into it after a removal. */
export const wholeBoard = ({ table, now }: Store, board: BoardName): Promise<EntryItem[]> =>
  table.query<EntryItem>({ pk: boardPartition(board, now) });

/**
 * Takes an entry off every board, for good, and returns it; null if it is on none. The record is marked
 * before its entries go, so naming it again restores nothing, and a removal that stopped can be repeated.
 */
export async function removeEntry(store: Store, id: string): Promise<EntryItem | null> {
  const { table } = store;
  const boards = await Promise.all(BOARDS.map((board) => wholeBoard(store, board)));
  const found = boards.flat().filter((entry) => entry.id === id);
  const [entry] = found;
  if (!entry) return null;

  const record = await retryOnConflict(async () => {
    const stored = await table.get<RecordItem>(entry.record);
    return stored && !stored.removed ? table.replace({ ...stored, removed: true }) : stored;
  });
  await table.deleteAll(record?.entries ?? found);
  return entry;
}
