import type { WordResult } from '../../../shared/api/client.ts';

export const lostBy = ({ played, won }: WordResult): number => played - won;

/** By how many lost each word, and not by their share, which one pupil alone can take to 100%. */
export const hardestFirst = (words: readonly WordResult[]): WordResult[] =>
  [...words].sort((a, b) => lostBy(b) - lostBy(a) || b.misses - a.misses);
