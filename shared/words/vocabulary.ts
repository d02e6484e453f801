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

/** Each is also a word that a list may hold, so it takes a whole row of them to make a header. */
const LOOSE_HEADINGS: Partial<Record<Field, readonly string[]>> = {
  word: ['termo', 'termos', 'resposta', 'respostas', 'vocabulo', 'frase', 'term', 'answer'],
  clue: ['descricao', 'pergunta', 'perguntas', 'traducao', 'definition', 'description', 'question'],
};

const LEVEL_NAMES = new Map<string, Difficulty>([
  ['facil', 'easy'],
  ['easy', 'easy'],
  ['dificil', 'hard'],
  ['hard', 'hard'],
]);

function fieldIn(headings: typeof LOOSE_HEADINGS, heading: string): Field | null {
  const name = fold(heading)
    .replace(/\s+/g, ' ')
    .trim()
    .replace(/ ?[:*]$/, '');
  return FIELDS.find((field) => headings[field]?.includes(name)) ?? null;
}

export const fieldOf = (heading: string): Field | null => fieldIn(HEADINGS, heading);

export const looseFieldOf = (heading: string): Field | null =>
  fieldOf(heading) ?? fieldIn(LOOSE_HEADINGS, heading);

export const isLanguage = (cell: string): boolean =>
  /^(ingles|portugues|espanhol|frances|italiano|alemao|english|portuguese|spanish)$/.test(fold(cell));

export const levelOf = (cell: string): Difficulty | null => LEVEL_NAMES.get(fold(cell)) ?? null;

/** Also true of a level that the game lacks, so that it is reported and not taken for a clue. */
export const looksLikeLevel = (cell: string): boolean =>
  levelOf(cell) !== null || /^(?:medi[oa]|medium|normal)$/.test(fold(cell));

// A number needs its punctuation: "7 anões" and "14-bis" are faulty words, not items 7 and 14.
// U+F0B7 is the bullet that Word puts on the clipboard.
const MARKER = /^(?:\d{1,5} ?(?:[º°]?[.)]|[-–—](?=\s))|[a-z]\)|[-–—*•·◦▪●○■➢✓\uf0b7])\s*/i;

export const withoutMarker = (text: string): string => text.replace(MARKER, '');

const BARE_NUMBER = /^\s*(\d{1,5})[ -](?=\p{L})/u;

/** "1 gato" and "2-pato" are items only when the numbers count up, as those of "7 anões" and "14-bis" do not. */
export function withoutNumbering(lines: string[]): string[] {
  const numbers = lines.flatMap((line) => line.match(BARE_NUMBER)?.[1] ?? []).map(Number);
  const countsUp =
    numbers.length > 1 && numbers.every((n, index) => n === 1 || n === (numbers[index - 1] ?? 0) + 1);
  return countsUp ? lines.map((line) => line.replace(BARE_NUMBER, '$1. ')) : lines;
}
