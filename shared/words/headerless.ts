import { type Grid, PAIR, type Row } from './grid.ts';
import { announcesList, titleNote } from './header.ts';
import { type Layout, unreadable } from './layout.ts';
import { NOTES, PROBLEMS } from './messages.ts';
import { FIELDS, fieldOf, looksLikeLevel, withoutMarker } from './vocabulary.ts';
import type { Remark } from './word-list.ts';

const columnOf = (rows: readonly Row[], column: number): string[] =>
  rows.map(({ cells }) => cells[column] ?? '').filter(Boolean);

const isMarked = ({ cells: [first = ''] }: Row): boolean => withoutMarker(first) !== first;

/** Longer than the phrases that lists hold, such as "pão de queijo". */
const readsAsClue = (cell: string): boolean => cell.trim().split(/\s+/).length > 3;

/** "gato, rato, pato" on a single line. Null for one row of a table, such as "gato,facil". */
export function layoutOfOneLine({ rows, separator }: Grid): Layout | null {
  const titles = rows.slice(0, -1);
  const row = rows.at(-1);
  if (!row || separator === 'pair' || !titles.every(announcesList)) return null;

  const { line, cells } = row;
  const [first = '', second = ''] = cells;
  const isRecord =
    cells.length <= FIELDS.length && !looksLikeLevel(first) && (!second || looksLikeLevel(second));
  const isPair = cells.length === 2 && (separator === '\t' || (separator === ';' && readsAsClue(second)));
  if (isRecord || isPair || cells.every(fieldOf)) return null;

  const notes = titles.map(titleNote);
  if (cells.length === 2) notes.push({ line, message: NOTES.assumedWords });
  // "gato, rato e pato" is how a sentence lists three, but "Romeu e Julieta" is one.
  const last = cells.at(-1) ?? '';
  if (/\se\s/i.test(last)) notes.push({ line, message: NOTES.maybeTwo(last) });
  const body = cells.filter(Boolean).map((cell) => ({ line, cells: [cell] }));
  return { columns: ['word'], body, problems: [], notes };
}

/** With no header, a list is words, words with clues, or the four columns in their documented order. */
export function layoutByContent({ rows, separator }: Grid): Layout {
  const titles = rows.slice(0, countTitles(rows));
  const body = withoutMargin(rows.slice(titles.length));
  const notes = [...titles.map(titleNote), ...doubtAboutFirstRow(body, separator)];
  const assume = (message: string): number => notes.push({ line: null, message });
  const width = Math.max(0, ...body.map(({ cells }) => cells.length));
  const second = columnOf(body, 1);

  if (width > 1 && second.filter(looksLikeLevel).length * 2 >= second.length) {
    if (width > 2) assume(NOTES.assumedOrder);
    return { columns: FIELDS, body, problems: [], notes };
  }
  if (width > 1 && body.length > 1 && columnOf(body, 0).every(looksLikeLevel)) {
    return unreadable(null, PROBLEMS.unknownOrder);
  }
  if (width === 2 && separator === ',') assume(NOTES.assumedClues);
  if (separator === 'pair') notes.push(...doubtAboutLonePair(body));
  if (width === 2 && body.every(looksSwapped)) assume(NOTES.maybeSwapped);
  return { columns: ['word', 'clue'], body, problems: [], notes };
}

const looksSwapped = ({ cells: [word = '', clue = ''] }: Row): boolean =>
  word.includes(' ') && word.length > clue.length;

const hasDetails = ({ cells }: Row): boolean => cells.filter(Boolean).length > 1;

/** A title says that it is one, stands unnumbered above a numbered list, or stands apart above a table. */
function countTitles(rows: readonly Row[]): number {
  const leading = (isTitle: (row: Row) => boolean): number => {
    const end = rows.findIndex((row) => !isTitle(row));
    return end === -1 ? rows.length : end;
  };
  const allFrom = (start: number, test: (row: Row) => boolean): boolean =>
    rows.length - start > 1 && rows.slice(start).every(test);

  if (leading((row) => !hasDetails(row) && !isMarked(row)) === 1 && allFrom(1, isMarked)) return 1;
  const lone = leading((row) => !hasDetails(row));
  if (isGapBefore(rows, lone) && allFrom(lone, hasDetails)) return lone;
  return leading(announcesList);
}

function isGapBefore(rows: readonly Row[], index: number): boolean {
  const [above, row] = [rows[index - 1], rows[index]];
  return above !== undefined && row !== undefined && row.line - above.line > 1;
}

/** A first row unlike the others may be a title. It may also be a word, so it stays, with a note. */
function doubtAboutFirstRow(rows: readonly Row[], separator: Grid['separator']): Remark[] {
  const [first, ...rest] = rows;
  if (!first || rest.length < 2) return [];
  const detailed = rest.filter(hasDetails).length;
  const isSetApart = isGapBefore(rows, 1) && !isGapBefore(rows, 2);
  // A title may hold a comma or a dash, but a semicolon is how a clue is given on purpose.
  const standsOut = hasDetails(first)
    ? detailed === 0 && separator !== ';'
    : isSetApart || detailed > rest.length / 2;
  return standsOut ? [{ line: first.line, message: NOTES.maybeTitle(first.cells.join(' ')) }] : [];
}

/** "casa - pato - bola" reads as a word and its clue, and may be a list on one line. */
function doubtAboutLonePair([row, ...rest]: readonly Row[]): Remark[] {
  const clue = row?.cells[1] ?? '';
  return row && rest.length === 0 && PAIR.test(clue)
    ? [{ line: row.line, message: NOTES.maybeWords(clue) }]
    : [];
}

/** Drops the columns on the left that hold nothing, or only numbers and bullets. */
function withoutMargin(rows: readonly Row[]): Row[] {
  const starts = rows.map(({ cells }) => cells.findIndex((cell) => /\D/.test(withoutMarker(cell))));
  const found = starts.filter((start) => start >= 0);
  const margin = found.length > 0 ? Math.min(...found) : 0;
  return rows.map(({ line, cells }) => ({ line, cells: cells.slice(margin) }));
}
