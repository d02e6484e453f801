import { join } from 'node:path';
import { buildSync } from 'esbuild';
import type { Route } from '../../shared/api/routes.ts';
import type { WordList } from '../../shared/words/word-list.ts';
import type { Files } from './folder.ts';
import { ROOT } from './paths.ts';

/** One minified module with the SDK inside, which starts faster than the runtime's own copy. */
export function bundleForLambda(entry: string): Buffer {
  const { outputFiles } = buildSync({
    entryPoints: [entry],
    bundle: true,
    minify: true,
    format: 'esm',
    platform: 'node',
    target: 'node20',
    mainFields: ['module', 'main'],
    write: false,
  });
  return Buffer.concat(outputFiles.map(({ contents }) => contents));
}

/** All that is uploaded for a handler. Lambda calls `index.handler`. */
export function buildLambda(handler: Route['handler'], words: WordList): Files {
  return new Map([
    ['index.mjs', bundleForLambda(join(ROOT, 'functions', 'handlers', `${handler}.ts`))],
    ['words.json', Buffer.from(JSON.stringify(words))],
  ]);
}
