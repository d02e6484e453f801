import { readFileSync } from 'node:fs';
import type { WordList } from '../shared/words/word-list.ts';

/** The list in `file`, or else the one that the build puts beside the command. */
export async function loadWords(file?: string): Promise<WordList> {
  // The reader of files is slow to load, and most runs have no file.
  if (file) return (await import('./word-file.ts')).loadOwnWords(file);
  return JSON.parse(readFileSync(new URL('words.json', import.meta.url), 'utf8'));
}
