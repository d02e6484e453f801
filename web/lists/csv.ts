import Papa from 'papaparse';

const MONTHS = 'janeiro fevereiro março abril maio junho julho agosto setembro outubro novembro dezembro';

/** A spreadsheet takes a month's first three letters, or more of them, for the month: "març" but not "maria". */
const MONTH = MONTHS.split(' ')
  .flatMap((month) => [...month.slice(2)].map((_, more) => month.slice(0, 3 + more)))
  .join('|');

/** What Excel would take for a formula, a number, a date or a truth value. It gets an apostrophe first. */
const NOT_TEXT = new RegExp(
  String.raw`^([=+\-@#.,($%\d]|R\$|(verdadeiro|falso|true|false)$|(${MONTH})[\s/.,-]*\d[\d\s/.,-]*$)`,
  'iu',
);

/** Undoes that apostrophe, for a list that was downloaded here. */
export const withoutApostrophe = (cell: string): string =>
  cell.startsWith("'") && NOT_TEXT.test(cell.slice(1)) ? cell.slice(1) : cell;

/** Brazilian Excel splits on semicolons, and reads UTF-8 only after a byte order mark. */
export const toCsv = (rows: readonly (readonly (string | number)[])[]): string =>
  `\uFEFF${Papa.unparse([...rows], { delimiter: ';', escapeFormulae: NOT_TEXT })}\r\n`;

export function download(name: string, csv: string): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob([csv], { type: 'text/csv;charset=utf-8' }));
  link.download = name;
  link.click();
  // Safari reads the file some time after the click.
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
