import Papa from 'papaparse';
import type { Results } from '../../shared/api/client.ts';
import { toldApart } from '../core/namesakes.ts';
import * as text from './messages.ts';

// What Excel would take for a formula, a number, a date or a truth value. It gets an apostrophe first.
const NOT_TEXT =
  /^([=+\-@#.,($%\d]|R\$|(verdadeiro|falso|true|false)$|(jan|fev|mar|abr|mai|jun|jul|ago|set|out|nov|dez)\p{L}*[\s/.,-]*\d[\d\s/.,-]*$)/iu;

/** Brazilian Excel splits on semicolons, and reads UTF-8 only after a byte order mark. */
export function resultsSheet({ players, words }: Results): string {
  const data = toldApart(players).map(({ name, status, wordsPlayed, wordsWon, misses, lostWords }) => [
    name,
    text.statuses[status],
    wordsPlayed,
    wordsWon,
    misses,
    lostWords.map((index) => words[index]?.word).join(', '),
  ]);
  return `\uFEFF${Papa.unparse({ fields: text.sheetColumns, data }, { delimiter: ';', escapeFormulae: NOT_TEXT })}\r\n`;
}
