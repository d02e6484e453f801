import { fold, lettersOf } from '../engine/letters.ts';
import { LIMITS } from '../limits.ts';
import { readEntry } from './entry.ts';
import { HEAD_ROWS, readGrid } from './grid.ts';
import { layoutByHeader } from './header.ts';
import { layoutByContent, layoutOfOneLine } from './headerless.ts';
import type { Layout } from './layout.ts';
import { NOTES, PROBLEMS } from './messages.ts';
import type { ListedWord, Reading, Remark } from './word-list.ts';

/** The reading of a list that is refused as a whole. */
export const refusal = (message: string): Reading => ({
  words: [],
  problems: [{ line: null, message }],
  notes: [],
});

/** Reads a CSV file, cells copied from a spreadsheet or a typed list. `words` holds the good rows. */
export function readWordText(text: string): Reading {
  if (text.length > LIMITS.wordFileBytes) return refusal(PROBLEMS.tooLarge);
  // What TextEdit and WordPad save unless told otherwise.
  if (text.startsWith('{\\rtf')) return refusal(PROBLEMS.notText);
  const grid = readGrid(text, LIMITS.wordFileWords + HEAD_ROWS);
  if (!grid) return refusal(PROBLEMS.tooManyWords);
  const layout = layoutOfOneLine(grid) ?? layoutByHeader(grid.rows) ?? layoutByContent(grid);
  if (layout.body.length > LIMITS.wordFileWords) return refusal(PROBLEMS.tooManyWords);

  const body = readBody(layout);
  const problems: Remark[] = [
    ...grid.brokenLines.map((line) => ({ line, message: PROBLEMS.openQuote })),
    ...layout.problems,
    ...body.problems,
  ];
  if (body.words.length + problems.length === 0) problems.push({ line: null, message: PROBLEMS.empty });
  return { words: body.words, problems: inOrder(problems), notes: inOrder([...layout.notes, ...body.notes]) };
}

function readBody({ body, columns }: Layout): Reading {
  const words = new Map<string, Reading['words'][number]>();
  const problems: Remark[] = [];
  const notes: Remark[] = [];
  const themes = new Map<string, string>();

  // "Animais" and "animais" are one theme, spelled as it first appears.
  const knownTheme = (theme: string): string => {
    const known = themes.get(fold(theme)) ?? theme;
    themes.set(fold(theme), known);
    return known;
  };

  for (const { line, cells } of body) {
    const entry = readEntry(cells, columns);
    if (Array.isArray(entry)) {
      problems.push(...entry.map((message) => ({ line, message })));
      continue;
    }
    const word = { ...entry, theme: entry.theme && knownTheme(entry.theme), line };
    const letters = lettersOf(word.word);
    const earlier = words.get(letters);
    if (!earlier) words.set(letters, word);
    else if (isSame(earlier, word)) notes.push({ line, message: NOTES.repeat(word.word, earlier.line) });
    else problems.push({ line, message: PROBLEMS.conflict(word.word, earlier.line) });
  }
  return { words: [...words.values()], problems, notes };
}

/** Case aside: "avó" and "avô" are played alike, but only their author can say which one stays. */
const isSame = (a: ListedWord, b: ListedWord): boolean =>
  a.word.toLowerCase() === b.word.toLowerCase() &&
  a.difficulty === b.difficulty &&
  a.theme === b.theme &&
  a.clue === b.clue;

const inOrder = (remarks: Remark[]): Remark[] => remarks.sort((a, b) => (a.line ?? 0) - (b.line ?? 0));
