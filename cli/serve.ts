import { join, resolve } from 'node:path';
import { publishAddress, reachableAt } from '../infra/local/address.ts';
import { openBackend } from '../infra/local/backend.ts';
import { startServer } from '../infra/local/server.ts';
import { SERVE } from './messages.ts';
import { loadWords } from './words.ts';

export interface ServeOptions {
  readonly port: number;
  readonly host: string;
  readonly data: string;
  readonly words?: string;
}

const SITE_FOLDER = join(import.meta.dirname, '..', 'site');

// The listeners stay: under `npm start`, one Ctrl+C arrives from the terminal and again from npm.
const stopSignal = (): Promise<unknown> =>
  new Promise((stop) => {
    for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, stop);
  });

export async function serve({ port, host, data, words: file }: ServeOptions): Promise<void> {
  const words = await loadWords(file);
  const backend = await openBackend({ dataFolder: data, loadWords: () => words, log: console.log });
  try {
    const server = await startServer({ gateway: backend.gateway, siteFolder: SITE_FOLDER, host, port });
    try {
      const stopped = stopSignal();
      const { own, network } = reachableAt(server.url);
      publishAddress(data, own);
      console.log([SERVE.ready(own), ...network.map(SERVE.onNetwork), SERVE.data(resolve(data))].join('\n'));
      await stopped;
    } finally {
      await server.close();
    }
  } finally {
    await backend.close();
  }
}
