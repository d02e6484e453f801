import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { App } from 'aws-cdk-lib';
import { describeRemark, loadThemes, loadWordFile, WordFileError } from '../functions/words/files.ts';
import type { WordList } from '../shared/words/word-list.ts';
import { buildLambda } from './build/lambda.ts';
import { ROOT } from './build/paths.ts';
import { buildSite } from './build/site.ts';
import { describeOptions, OptionsError, readOptions } from './stack/options.ts';
import { GameStack } from './stack/stack.ts';

// The CDK CLI runs this file. It builds all that it uploads, so a deploy needs no step before it.
// It prints to stderr, because the CLI prints the template on stdout.

async function loadWords(file: string | undefined): Promise<WordList> {
  if (!file) return loadThemes();
  const { words, notes } = await loadWordFile(file);
  for (const note of notes) console.error(describeRemark(note));
  return words;
}

try {
  const app = new App();
  const options = readOptions(app.node.getAllContext());
  const { context: kept } = JSON.parse(readFileSync(join(ROOT, 'cdk.json'), 'utf8'));
  console.error(describeOptions(options, kept));

  const words = await loadWords(options.words);
  new GameStack(app, options, {
    site: await buildSite(),
    handlers: { game: buildLambda('game', words), public: buildLambda('public', words) },
  });
  app.synth();
} catch (error) {
  if (!(error instanceof OptionsError || error instanceof WordFileError)) throw error;
  console.error(error.message);
  process.exitCode = 1;
}
