import { fold } from '../engine/letters.ts';
import { parseWord } from '../engine/spelling.ts';
import { HEAD_ROWS, type Row } from './grid.ts';
import { type Layout, unreadable } from './layout.ts';
import { NOTES, PROBLEMS } from './messages.ts';
import { fieldOf, looksLikeLevel } from './vocabulary.ts';
import type { Remark } from './word-list.ts';

// Excel writes "sep=;" above some files.
const TITLE = /:$|^#|^sep=|^(?:lista|palavras) (?:d[eoa]s?|para|com|sobre) /;

const filled = (row: Row): string[] => row.cells.filter(Boolean);

export const titleNote = (row: Row): Remark => ({
  line: row.line,
  message: NOTES.title(filled(row).join(' ')),
});

/** A line that says it is a title: "Animais:", "# Animais", "Lista de palavras". */
export function announcesList(row: Row): boolean {
  const [text = '', ...others] = filled(row);
  return others.length === 0 && TITLE.test(fold(text));
}

/** `palavra` is also a word, so it takes more than that to make a header. */
function isHeader(row: Row, index: number, rows: readonly Row[]): boolean {
  const cells = filled(row);
  const others = cells.filter((cell) => fieldOf(cell) !== 'word');
  if (others.length === cells.length || others.some(looksLikeLevel)) return false;
  if (others.some(fieldOf)) return true;
  const isTitle = (above: Row): boolean => announcesList(above) || !parseWord(above.cells.join()).ok;
  const comesFirst = rows.slice(0, index).every((above) => filled(above).length === 1 && isTitle(above));
  return comesFirst && others.every((cell) => !cell.includes(' '));
}

/** The layout that a header gives, or null when there is no header. */
export function layoutByHeader(rows: readonly Row[]): Layout | null {
  const index = rows.slice(0, HEAD_ROWS).findIndex(isHeader);
  const header = rows[index];
  if (!header) {
    const [first] = rows;
    const namesColumns = first?.cells.some((cell, column) => column > 0 && fieldOf(cell));
    return first && namesColumns ? unreadable(first.line, PROBLEMS.noWordColumn) : null;
  }

  const { line, cells } = header;
  const problems: Remark[] = [];
  const notes: Remark[] = [];
  const columns = cells.map((cell) => (cell ? (fieldOf(cell) ?? 'ignored') : undefined));
  const isLone = filled(header).length === 1;

  for (const row of rows.slice(0, index)) {
    const holdsWord = filled(row).length > 1 && parseWord(row.cells[columns.indexOf('word')] ?? '').ok;
    if (holdsWord) problems.push({ line: row.line, message: PROBLEMS.aboveHeader });
    else notes.push(titleNote(row));
  }
  if (cells.filter(fieldOf).length === 1) {
    notes.push({ line, message: NOTES.loneHeading(filled(header).join(', ')) });
  }
  cells.forEach((cell, column) => {
    const field = columns[column];
    if (field === 'ignored') notes.push({ line, message: NOTES.unknownColumn(cell) });
    else if (field && columns.indexOf(field) < column) {
      problems.push({ line, message: PROBLEMS.repeatedColumn(cell) });
    }
  });

  const heading = fold(cells.join());
  const body: Row[] = [];
  for (const row of rows.slice(index + 1)) {
    if (isLone || fold(row.cells.join()) !== heading) body.push(row);
    else notes.push({ line: row.line, message: NOTES.repeatedHeader });
  }
  return { columns, body, problems, notes };
}
