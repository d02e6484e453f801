import { readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { writeDataFile } from './data-folder.ts';

const addressFile = (dataFolder: string): string => join(dataFolder, 'server-url');

/** Tells other processes where the server that holds this folder listens. */
export const publishAddress = (dataFolder: string, url: string): void =>
  writeDataFile(addressFile(dataFolder), url);

export const withdrawAddress = (dataFolder: string): void => rmSync(addressFile(dataFolder), { force: true });

/** To be believed only while the folder is locked: a killed server leaves its address behind. */
export function publishedAddress(dataFolder: string): string | null {
  try {
    return readFileSync(addressFile(dataFolder), 'utf8') || null;
  } catch {
    return null;
  }
}
