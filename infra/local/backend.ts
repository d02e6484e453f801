import type { WordList } from '../../shared/words/word-list.ts';
import { openDatabase } from './database.ts';
import { keepDeletingExpired } from './expiry.ts';
import { createGateway, type Gateway } from './gateway.ts';

export interface BackendOptions {
  readonly dataFolder: string;
  readonly loadWords: () => WordList;
  readonly log: (line: string) => void;
}

export interface Backend {
  readonly gateway: Gateway;
  readonly close: () => Promise<void>;
}

/** The deployed system less its site: gateway, handlers and table. Throws `StartupError`. */
export async function openBackend({ dataFolder, loadWords, log }: BackendOptions): Promise<Backend> {
  const { connection, close } = await openDatabase(dataFolder);
  const stopDeleting = keepDeletingExpired(connection, log);
  return {
    gateway: createGateway({ connection, loadWords, clock: Date.now, log }),
    async close() {
      await stopDeleting();
      await close();
    },
  };
}
