import { fold } from '../engine/letters.ts';
import type { Difficulty } from '../engine/modes.ts';

// What people write in a list besides its words: headings, levels, numbers and bullets.

/** In the order that a file with no header is taken to have. */
export const FIELDS = ['word', 'difficulty', 'theme', 'clue'] as const;
export type Field = (typeof FIELDS)[number];

const HEADINGS: Record<Field, readonly string[]> = {
  word: ['palavra', 'palavras', 'word', 'words'],
  difficulty: ['dificuldade', 'nivel', 'nivel de dificuldade', 'difficulty', 'level'],
  theme: ['tema', 'temas', 'categoria', 'theme', 'category'],
  clue: ['dica', 'dicas', 'pista', 'definicao', 'significado', 'clue', 'hint'],
};

const LEVEL_NAMES = new Map<string, Difficulty>([
  ['facil', 'easy'],
  ['easy', 'easy'],
  ['dificil', 'hard'],
  ['hard', 'hard'],
]);

export function fieldOf(heading: string): Field | null {
  const name = fold(heading)
    .replace(/\s+/g, ' ')
    .trim()
    .replace(/ ?[:*]$/, '');
  return FIELDS.find((field) => HEADINGS[field].includes(name)) ?? null;
}

export const levelOf = (cell: string): Difficulty | null => LEVEL_NAMES.get(fold(cell)) ?? null;

/** Also true of a level that the game lacks, so that it is reported and not taken for a clue. */
export const looksLikeLevel = (cell: string): boolean =>
  levelOf(cell) !== null || /^(?:medi[oa]|medium|normal)$/.test(fold(cell));

// A number needs its punctuation: "7 anões" and "14-bis" are faulty words, not items 7 and 14.
// U+F0B7 is the bullet that Word puts on the clipboard.
const MARKER = /^(?:\d{1,5} ?(?:[º°]?[.)]|[-–—](?=\s))|[a-z]\)|[-–—*•·◦▪●○■➢✓\uf0b7])\s*/i;

export const withoutMarker = (text: string): string => text.replace(MARKER, '');
