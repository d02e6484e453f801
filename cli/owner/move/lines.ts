import { createReadStream } from 'node:fs';
import { MOVE } from '../messages.ts';

/** Well over DynamoDB's largest item, 400 KB, with every character escaped. */
const MAX_LINE_LENGTH = 4 * 1024 * 1024;

/** A file's lines. Unlike `readline`, this cuts one that is too long, so a wrong file cannot fill the memory. */
export async function* linesOf(file: string): AsyncGenerator<string> {
  let rest = '';
  try {
    for await (const chunk of createReadStream(file, 'utf8')) {
      const lines = (rest + chunk).split('\n');
      rest = lines.pop() ?? '';
      yield* lines;
      if (rest.length > MAX_LINE_LENGTH) break;
    }
  } catch (error) {
    const { code, name } = error as NodeJS.ErrnoException;
    throw new Error(code === 'ENOENT' ? MOVE.noFile(file) : MOVE.unreadable(file, code ?? name));
  }
  if (rest) yield rest;
}
