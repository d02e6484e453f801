import type { Results } from '../../shared/api/client.ts';
import { api } from '../core/api.ts';
import { currentPlayer, ensurePlayer } from '../core/device.ts';
import { resultsKeys } from './kept.ts';
import { isGone } from './unloaded.tsx';

export interface OpenedResults {
  readonly results: Results;
  /** The key that opened them: a private link's, or the author's own. */
  readonly key: string;
}

/** Tries a link's key, then one kept from an earlier link, then the player's own, so that no bad link locks anyone out. */
export async function openResults(id: string, linkedKey: string | undefined): Promise<OpenedResults> {
  const player = currentPlayer();
  for (const key of [linkedKey, resultsKeys(player).get()[id]]) {
    if (!key) continue;
    try {
      return { results: await api.getResults(id, { key }), key };
    } catch (error) {
      if (!isGone(error)) throw error;
    }
  }
  const key = player?.key ?? '';
  return { results: await api.getResults(id, { key }), key };
}

export function keepResultsKey(id: string, key: string): void {
  const kept = resultsKeys(ensurePlayer());
  kept.set({ ...kept.get(), [id]: key });
}

export function forgetResultsKey(id: string): void {
  const kept = resultsKeys(currentPlayer());
  const { [id]: _, ...others } = kept.get();
  kept.set(others);
}
