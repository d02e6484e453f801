import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { createClient } from '../../shared/api/client.ts';
import { apiProxy } from '../support/api-proxy.ts';
import { scratchFolder, wordFile } from '../support/scratch.ts';
import { serve } from '../support/serve.ts';
import { openApp } from './app.ts';

/** The two words have the same letters, so the order in which they are drawn does not matter. */
export async function setUp() {
  const server = await serve({ words: wordFile('maçã', 'cama') });
  const proxy = await apiProxy(server.url);
  const storage = join(scratchFolder(), 'forca.json');
  return {
    proxy,
    open: (timeoutMs) => openApp(proxy.url, storage, timeoutMs),
    stored: () => JSON.parse(readFileSync(storage, 'utf8')),
    /** Past the proxy: what the server really holds. */
    direct: (key) => createClient({ baseUrl: server.url, key }),
  };
}
