import { randomUUID } from 'node:crypto';
import { lstatSync } from 'node:fs';
import { rename, rm, writeFile } from 'node:fs/promises';
import { dirname } from 'node:path';
import { isDiskFull } from '../../../infra/local/full-disk.ts';
import { MOVE } from '../messages.ts';

function explain(error: NodeJS.ErrnoException, file: string): Error {
  // It came from whoever makes the lines.
  if (!error.syscall || !error.code) return error;
  if (isDiskFull(error, dirname(file))) return new Error(MOVE.diskFull(file));
  return new Error(error.code === 'ENOENT' ? MOVE.noFolder(file) : MOVE.unwritable(file, error.code));
}

/** Only its owner can read the file. It takes its name once it is whole and on the disk, and not before. */
export async function writePrivateFile(file: string, lines: AsyncIterable<string>): Promise<void> {
  const draft = `${file}.${randomUUID().slice(0, 8)}.tmp`;
  try {
    // The rename would replace a link or a device, such as /dev/stdout, and not write to it.
    const existing = lstatSync(file, { throwIfNoEntry: false });
    if (file === '' || (existing && !existing.isFile())) throw new Error(MOVE.notAFile(file));
    // It may be a word list, or the very backup that the owner meant to import.
    if (existing) throw new Error(MOVE.exists(file));
    await writeFile(draft, lines, { flag: 'wx', mode: 0o600, flush: true });
    await rename(draft, file);
  } catch (error) {
    // Whatever stops this is most likely the same fault, which is the one to report.
    await rm(draft, { force: true }).catch(() => {});
    throw explain(error as Error, file);
  }
}
