import { LIMITS } from '../limits.ts';
import { accept, type Checked, refuse } from './checked.ts';
import { isSeparator, parseLetter } from './letters.ts';
import { isHuge } from './text.ts';

export type WordFault =
  'word-too-short' | 'word-too-long' | 'word-has-non-letter' | 'word-has-foreign-letter';

/** Nearly every word is like this, and needs neither tidying nor a look at each of its characters. */
const PLAIN_WORD = /^(?:[a-záàâãéêíóôõúç][ -]?)+[a-záàâãéêíóôõúç]$/i;

/** Undoes what keyboards and word processors do to a word, and checks that it can be played. */
export function parseWord(input: string): Checked<string, WordFault> {
  if (input.length <= LIMITS.wordCharacters && PLAIN_WORD.test(input)) return accept(input);
  if (isHuge(input)) return refuse('word-too-long');
  const word = input
    .normalize('NFC')
    .replace(/[‘’ʼ´`]/g, "'")
    .replace(/[‐‑–]/g, '-')
    .replaceAll('…', '...')
    .replace(/\s+/g, ' ')
    .trim();
  const characters = [...word];
  if (characters.length > LIMITS.wordCharacters) return refuse('word-too-long');

  const letters = characters.filter((character) => !isSeparator(character));
  const stranger = letters.find((character) => parseLetter(character) === null);
  if (stranger) return refuse(/\p{L}/u.test(stranger) ? 'word-has-foreign-letter' : 'word-has-non-letter');
  return letters.length < LIMITS.wordMinLetters ? refuse('word-too-short') : accept(word);
}
