import { execFile } from 'node:child_process';
import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { expect, test } from 'vitest';
import { ROOT } from '../../infra/build/paths.ts';
import { createClient } from '../../shared/api/client.ts';
import { scratchFolder, wordFile } from '../support/scratch.ts';
import { serve } from '../support/serve.ts';
import { dartEnvironment } from './app.ts';

test("the README's example, pasted elsewhere, plays to the ranking", async () => {
  const { url } = await serve({ words: wordFile('área', 'era') });
  const cwd = scratchFolder();
  cpSync(join(ROOT, 'docs', 'dart'), cwd, { recursive: true });
  const [, example] = readFileSync(join(cwd, 'README.md'), 'utf8').match(/^```dart\n(.*?)^```/ms);
  writeFileSync(join(cwd, 'main.dart'), example);

  const { stdout } = await promisify(execFile)('dart', ['main.dart', `${url}/api/v1`], {
    cwd,
    env: dartEnvironment(cwd),
    timeout: 60_000,
  });
  expect(stdout).toMatch(/^(área|era): 1400\n(área|era): 2800\n$/);
  const { entries } = await createClient({ baseUrl: url }).getRanking();
  expect(entries).toMatchObject([{ name: 'Ana', score: 2800 }]);
});
