import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { LIMITS } from '../../shared/limits.ts';
import { decode } from '../../shared/words/decode.ts';
import { PROBLEMS, printable } from '../../shared/words/messages.ts';
import { readWordText, refusal } from '../../shared/words/read.ts';
import type { Reading, Remark, WordList } from '../../shared/words/word-list.ts';

// Word lists on disk. The handlers never import this: they are given a list compiled beforehand.

const FILE_PROBLEMS: Record<string, string> = {
  ENOENT: 'O arquivo não existe.',
  ENOTDIR: 'O arquivo não existe.',
  EISDIR: 'Isto é uma pasta. Indique o arquivo da lista.',
  EACCES: 'Sem permissão para ler o arquivo.',
  EBUSY: 'O arquivo está em uso por outro programa. Feche-o e tente de novo.',
};

export function readWordBytes(bytes: Uint8Array): Reading {
  if (bytes.length > LIMITS.wordFileBytes) return refusal(PROBLEMS.tooLarge);
  const text = decode(bytes);
  return text === null ? refusal(PROBLEMS.notText) : readWordText(text);
}

export function readWordFile(path: string): Reading {
  let bytes: Uint8Array;
  try {
    if (statSync(path).size > LIMITS.wordFileBytes) return refusal(PROBLEMS.tooLarge);
    bytes = readFileSync(path);
  } catch (error) {
    const { code = '' } = error as NodeJS.ErrnoException;
    return refusal(FILE_PROBLEMS[code] ?? `Não foi possível ler o arquivo (${code}).`);
  }
  return readWordBytes(bytes);
}

/** One line, safe to print in a terminal. */
export const describeRemark = ({ line, message }: Remark): string =>
  printable(line === null ? message : `linha ${line}: ${message}`);

export class WordFileError extends Error {
  override readonly name = 'WordFileError';

  constructor(path: string, problems: readonly Remark[]) {
    const heading = `Não foi possível usar a lista de palavras ${printable(path)}:`;
    super([heading, ...problems.map(describeRemark)].join(problems.length === 1 ? ' ' : '\n  '));
  }
}

/** The list to play with. Throws `WordFileError` if the file has any problem. */
export function loadWordFile(path: string): { words: WordList; notes: readonly Remark[] } {
  const { words, problems, notes } = readWordFile(path);
  if (problems.length > 0) throw new WordFileError(path, problems);
  return { words: words.map(({ line: _, ...word }) => word), notes };
}

/** The built-in list, from its sources. For the build: an installed copy has only the compiled list. */
export function loadThemes(): WordList {
  const folder = fileURLToPath(new URL('themes', import.meta.url));
  return readdirSync(folder)
    .filter((name) => name.endsWith('.csv'))
    .sort()
    .flatMap((name) => loadWordFile(join(folder, name)).words)
    .map((word) => ({ ...word, isPublic: true }));
}
