import { parseWord } from '../engine/spelling.ts';
import { parseLine } from '../engine/text.ts';
import { LIMITS } from '../limits.ts';
import { textReason, WORD_REASONS } from '../reasons.ts';
import { PAIR } from './grid.ts';
import type { Layout } from './layout.ts';
import { PROBLEMS } from './messages.ts';
import { type Field, levelOf, withoutMarker } from './vocabulary.ts';
import type { ListedWord } from './word-list.ts';

/** One row's word, or every reason why it has none. */
export function readEntry(cells: readonly string[], columns: Layout['columns']): ListedWord | string[] {
  const faults: string[] = [];
  const cellOf = (field: Field): string => cells[columns.indexOf(field)] ?? '';
  const lineOf = (field: 'theme' | 'clue', limit: number): string | null => {
    const line = parseLine(cellOf(field), limit);
    if (line.ok) return line.value;
    faults.push(textReason(field, line.code));
    return null;
  };

  // The last item of a typed list often ends its sentence.
  const typed = withoutMarker(cellOf('word')).replace(/\.$/, '');
  const word = parseWord(typed);
  if (!typed) faults.push(PROBLEMS.noWord);
  else if (!word.ok) faults.push(PROBLEMS.badWord(typed, WORD_REASONS[word.code]));
  else if (typed.includes('\n')) faults.push(PROBLEMS.severalLines(typed));
  else if (PAIR.test(typed)) faults.push(PROBLEMS.mixedSeparators(typed));

  const level = cellOf('difficulty');
  const difficulty = levelOf(level);
  if (level && !difficulty) faults.push(PROBLEMS.badLevel(level));

  const theme = lineOf('theme', LIMITS.themeCharacters);
  const clue = lineOf('clue', LIMITS.clueCharacters);

  const extra = cells.find((cell, column) => cell && !columns[column]);
  if (extra) faults.push(PROBLEMS.extraCell(extra));

  return word.ok && faults.length === 0 ? { word: word.value, difficulty, theme, clue } : faults;
}
