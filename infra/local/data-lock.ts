import { join } from 'node:path';
import { ClassicLevel } from 'classic-level';
import { withdrawAddress } from './address.ts';
import { folderError } from './data-folder.ts';

/** Throws `StartupError`. */
export async function openLevel(folder: string, name: string): Promise<ClassicLevel> {
  const level = new ClassicLevel(join(folder, name));
  try {
    await level.open();
  } catch (error) {
    throw folderError(folder, ((error as Error).cause ?? error) as Error);
  }
  return level;
}

/**
 * dynalite does not report a folder that is already open. An empty LevelDB beside it holds a lock
 * of the operating system's, which, unlike a lock file, is released even by `kill -9`.
 */
export async function lockDataFolder(folder: string): Promise<() => Promise<void>> {
  const lock = await openLevel(folder, 'lock');
  // Any address found here was left by a server that was killed.
  withdrawAddress(folder);
  return () => {
    withdrawAddress(folder);
    return lock.close();
  };
}
