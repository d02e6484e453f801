// Brings the many ways to type a word down to a few that can be compared. All text here is folded.

const LOOKALIKES: Record<string, string> = {
  4: 'a',
  '@': 'a',
  3: 'e',
  1: 'i',
  '!': 'i',
  0: 'o',
  5: 's',
  $: 's',
  7: 't',
};

/** How an ending is said, and so how people type it: putaum, viadu, caceti. */
const SPOKEN_ENDINGS: Record<string, string> = { ao: 'aum', o: 'u', e: 'i' };

/** A word of no letters is a number, and stays one. */
export const withoutLookalikes = (word: string): string =>
  /[a-z]/.test(word) ? word.replace(/[^a-z]/g, (character) => LOOKALIKES[character] ?? character) : word;

/** One spelling for each Portuguese sound, and no repeated letters but "rr" and "ss": porra is not porá. */
export const byEar = (word: string): string =>
  word
    .replace(/([^rs])\1+|(rr)r*|(ss)s*/g, '$1$2$3')
    .replace(/ch/g, 'x')
    .replace(/qu?|c(?![ei])/g, 'k');

export const withoutRepeats = (word: string): string => word.replace(/(.)\1+/g, '$1');

/** Only a listed word gets its spoken ending. Read the other way, "pão" would be "pau". */
export function spellingsOf(word: string): string[] {
  const written = byEar(word);
  const spoken = written.replace(/ao$|[oe]$/, (ending) => SPOKEN_ENDINGS[ending] ?? ending);
  return spoken === written ? [written] : [written, spoken];
}
