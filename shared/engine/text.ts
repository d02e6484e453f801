import { LIMITS } from '../limits.ts';
import { accept, type Checked, refuse } from './checked.ts';

export type TextFault = 'text-empty' | 'text-too-long' | 'text-has-control';

// These would let one person's text move a cursor or reverse the text around it.
const CONTROL = /[\p{Cc}\p{Cs}\p{Bidi_Control}\p{Zl}\p{Zp}]/u;
const VISIBLE = /[^\s\p{M}\p{Default_Ignorable_Code_Point}\u2800]/u;

/** Normalising takes time quadratic in a run of accents, so what is far past every limit is refused unread. */
export const isHuge = (input: string): boolean => input.length > 2000;

const tidy = (input: string): string => input.normalize('NFC').replace(/\s+/g, ' ').trim();

const isBlank = (text: string): boolean => !VISIBLE.test(text);

/** A name is measured as it is seen, so that an emoji built of several code points counts once. */
export function parseName(input: string): Checked<string, TextFault> {
  if (isHuge(input)) return refuse('text-too-long');
  if (CONTROL.test(input)) return refuse('text-has-control');
  const name = tidy(input);
  if (isBlank(name)) return refuse('text-empty');
  const fits =
    new TextEncoder().encode(name).length <= LIMITS.nameBytes &&
    (name.length <= LIMITS.nameCharacters ||
      [...new Intl.Segmenter().segment(name)].length <= LIMITS.nameCharacters);
  return fits ? accept(name) : refuse('text-too-long');
}

/** Nearly every line is like this, and needs no tidying. */
const PLAIN_LINE = /^[!-~À-ÿ]+(?: [!-~À-ÿ]+)*$/;

/** An optional line of text, such as a clue or a title: null when left blank. */
export function parseLine(input: string, maxCharacters: number): Checked<string | null, TextFault> {
  if (input.length <= maxCharacters && PLAIN_LINE.test(input)) return accept(input);
  if (isHuge(input)) return refuse('text-too-long');
  const line = tidy(input);
  if (CONTROL.test(line)) return refuse('text-has-control');
  if ([...line].length > maxCharacters) return refuse('text-too-long');
  return accept(isBlank(line) ? null : line);
}
