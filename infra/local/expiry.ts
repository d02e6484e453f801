import type { Connection } from '../../functions/store/connection.ts';
import type { Key } from '../../functions/store/definition.ts';
import { deleteIfExpired, hasExpired, scanPage } from '../../functions/store/whole-table.ts';

// DynamoDB's time to live, which dynalite lacks.

/** Late enough for the terminal's first menu to be on screen. */
const FIRST_SWEEP_MS = 1000;
const SWEEP_EVERY_MS = 60 * 60 * 1000;

/** One call at a time, so that players' requests go in between. */
export async function deleteExpired(connection: Connection, now: number, stop: AbortSignal): Promise<void> {
  let after: Key | undefined;
  do {
    if (stop.aborted) return;
    const { items, next } = await scanPage(connection, after);
    for (const item of items) {
      if (stop.aborted) return;
      if (hasExpired(item, now)) await deleteIfExpired(connection, item, now);
    }
    after = next;
  } while (after);
}

/** Returns the function that stops it. That waits for the call under way: dynalite crashes if closed in one. */
export function keepDeletingExpired(
  connection: Connection,
  log: (line: string) => void,
): () => Promise<void> {
  const stopping = new AbortController();
  let sweeps = Promise.resolve();

  function sweep(): void {
    sweeps = sweeps
      .then(() => deleteExpired(connection, Date.now(), stopping.signal))
      // The next sweep finds whatever this one left.
      .catch((error) => log(JSON.stringify({ task: 'delete-expired', error: String(error) })));
  }

  const first = setTimeout(sweep, FIRST_SWEEP_MS);
  const later = setInterval(sweep, SWEEP_EVERY_MS);
  return () => {
    clearTimeout(first);
    clearInterval(later);
    stopping.abort();
    return sweeps;
  };
}
