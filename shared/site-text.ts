import { parseLine } from './engine/text.ts';

export const IDENTITY_CHARACTERS = { name: 40, tagline: 100, contact: 200 } as const;

/** An owner's name, tagline or contact, tidied. Null if it is blank, too long or not plain text. */
export function parseIdentityText(part: keyof typeof IDENTITY_CHARACTERS, input: string): string | null {
  const line = parseLine(input, IDENTITY_CHARACTERS[part]);
  return line.ok ? line.value : null;
}
