import { type Key, SCHEMA_VERSION } from '../../../functions/store/definition.ts';
import { NewerSchema } from '../../../functions/store/errors.ts';
import { hasExpired, type StoredItem, scanPage, throughputOf } from '../../../functions/store/whole-table.ts';
import { printable } from '../../../shared/words/messages.ts';
import { MOVE } from '../messages.ts';
import { type Store, type StoreOptions, withStore } from '../store.ts';
import { exportLines } from './format.ts';
import { interruptibly } from './interruption.ts';
import { outlastThrottling, paceUnder } from './pace.ts';
import { writePrivateFile } from './private-file.ts';
import { withProgress } from './progress.ts';

async function* liveItems({ connection, now }: Store, stop: AbortSignal): AsyncGenerator<StoredItem> {
  const { reads } = await outlastThrottling(() => throughputOf(connection), stop);
  const spend = paceUnder(reads, stop);
  let after: Key | undefined;
  do {
    const { items, readUnits, next } = await outlastThrottling(() => scanPage(connection, after), stop);
    await spend(readUnits);
    // `imported` tells of this table's past, and means nothing in another.
    for (const { imported: _, ...item } of items) {
      if (item.schemaVersion > SCHEMA_VERSION) throw new NewerSchema();
      if (!hasExpired(item, now)) yield item;
    }
    after = next;
  } while (after);
}

async function exportTo(file: string, store: Store, stop: AbortSignal): Promise<void> {
  let count = 0;
  async function* counted(): AsyncGenerator<StoredItem> {
    for await (const item of liveItems(store, stop)) {
      count++;
      yield item;
    }
  }
  await withProgress(
    () => MOVE.exporting(count),
    () => writePrivateFile(file, exportLines(counted(), store.now)),
  );
  console.log(MOVE.exported(count, printable(file)));
}

export const exportItems = (file: string, options: StoreOptions): Promise<void> =>
  withStore(options, (store) => interruptibly((stop) => exportTo(file, store, stop)));
