import { chardet } from 'jschardet';

// The detector weighs 700 kB gzipped, so import this module only when there is a file to read.

const ENCODINGS = ['utf-8', 'utf-16', 'windows-1252'];

/** Text in any encoding that Excel and Notepad save in. Null for anything else. */
export function decode(bytes: Uint8Array): string | null {
  const { encoding } = chardet.detect(bytes, { includeEncodings: ENCODINGS, maxBytes: bytes.length || 1 });
  if (!encoding) return null;
  // The detector has one name for both byte orders, which TextDecoder takes for little-endian.
  const label = encoding === 'UTF-16' && bytes[0] === 0xfe ? 'utf-16be' : encoding;
  // Without `stream`, some Node versions read Windows-1252 as Latin-1 and lose the curly quotes.
  return new TextDecoder(label).decode(bytes, { stream: true });
}
