import Papa from 'papaparse';
import { fieldOf, withoutMarker } from './vocabulary.ts';

export interface Row {
  readonly line: number;
  /** Trimmed, and without the empty cells at the end. */
  readonly cells: readonly string[];
}

export interface Grid {
  readonly separator: Separator;
  readonly rows: readonly Row[];
  /** Lines with a quote that never closes. They are not among the rows. */
  readonly brokenLines: readonly number[];
}

const DELIMITERS = ['\t', ';', ',', '|'] as const;
type Delimiter = (typeof DELIMITERS)[number];

/** A `pair` is typed by hand, "gato - mia" or "gato: mia": the rest of the line is the clue. */
export type Separator = Delimiter | 'pair';

export const PAIR = /\s[-–]\s|[—:=]/;
const FIRST_SEPARATOR = new RegExp(`[${DELIMITERS.join('')}]|${PAIR.source}`);
// Empty cells, a ruled line or a Markdown fence.
const BLANK = /^[\s,;|"-]*$|^```\w*$/;
const BOLD = /\*\*([^*\n]+)\*\*/g;
// Soft hyphens, zero-width spaces and stray BOMs come along with text copied from pages.
const INVISIBLE = /[\u00ad\u200b\u2060\ufeff]/g;

/** A header is looked for this far down. */
export const HEAD_ROWS = 20;
const SAMPLE_LINES = 200;
const LINES_PER_CELL = 10;

/** Cuts text into rows that know their line. Null as soon as there are more than `maxRows`. */
export function readGrid(text: string, maxRows: number): Grid | null {
  const lines = text
    .replace(INVISIBLE, '')
    .replace(BOLD, '$1')
    .split(/\r{0,2}\n|\r/);
  const separator = separatorOf(lines);
  const rows: Row[] = [];
  const brokenLines: number[] = [];
  for (let index = 0; index < lines.length; index++) {
    const line = lines[index] ?? '';
    if (BLANK.test(line)) continue;
    if (rows.length + brokenLines.length === maxRows) return null;
    const record =
      separator === 'pair'
        ? splitPair(line)
        : splitCsv(lines.slice(index, index + LINES_PER_CELL), separator);
    if (record) {
      rows.push({ line: index + 1, cells: tidy(record.cells) });
      index += record.lines - 1;
    } else brokenLines.push(index + 1);
  }
  return { separator, rows, brokenLines };
}

/** The header's separator, or else the one that most often comes first: a word holds none. */
function separatorOf(lines: readonly string[]): Separator {
  const sample = lines.filter((line) => !BLANK.test(line)).slice(0, SAMPLE_LINES);
  for (const line of sample.slice(0, HEAD_ROWS)) {
    const found = DELIMITERS.find((delimiter) => {
      const fields = line.replaceAll('"', '').split(delimiter, HEAD_ROWS).map(fieldOf);
      return fields.includes('word') && fields.filter(Boolean).length > 1;
    });
    if (found) return found;
  }
  const votes = sample.flatMap((line) => {
    const bare = withoutMarker(line.trim()).replace(/"[^"]*"|:$/g, '');
    const mark = bare.match(FIRST_SEPARATOR)?.[0];
    return mark ? [DELIMITERS.find((delimiter) => delimiter === mark) ?? 'pair'] : [];
  });
  if (votes.length === 0) return ',';
  const count = (separator: Separator): number => votes.filter((vote) => vote === separator).length;
  return [...DELIMITERS, 'pair' as const].reduce((best, next) => (count(next) > count(best) ? next : best));
}

interface Split {
  readonly cells: readonly string[];
  readonly lines: number;
}

function splitPair(line: string): Split {
  const text = line.trim();
  const start = text.length - withoutMarker(text).length;
  const mark = PAIR.exec(text.slice(start));
  if (!mark || start + mark.index + mark[0].length === text.length) return { cells: [text], lines: 1 };
  const end = start + mark.index;
  return { cells: [text.slice(0, end), text.slice(end + mark[0].length)], lines: 1 };
}

/** Parses one record at a time, so that a stray quote spoils its own line and not the rest of the file. */
function splitCsv(lines: readonly string[], delimiter: Delimiter): Split | null {
  const spaceBeforeQuote = new RegExp(`(^|[${delimiter}])[ \u00a0]+"(?!")`, 'g');
  for (let count = 1; count <= lines.length; count++) {
    const text = lines.slice(0, count).join('\n');
    const { data, errors } = Papa.parse<string[]>(text.replace(spaceBeforeQuote, '$1"').trimEnd(), {
      delimiter,
      newline: '\n',
    });
    if (errors.length === 0) return { cells: data[0] ?? [], lines: count };
    // In `"Miau" é o que ele diz`, the quotes are part of the text.
    if (errors.some(({ code }) => code === 'InvalidQuotes')) {
      return count === 1 ? { cells: text.split(delimiter), lines: 1 } : null;
    }
  }
  return null;
}

function tidy(cells: readonly string[]): string[] {
  const trimmed = cells.map((cell) => cell.trim());
  return trimmed.slice(0, trimmed.findLastIndex(Boolean) + 1);
}
