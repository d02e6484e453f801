import type { CallOptions } from '../../shared/api/client.ts';
import { currentPlayer, ensurePlayer } from '../core/device.ts';
import { resultsKeys } from './kept.ts';
import { isGone } from './unloaded.tsx';

export interface Opened<Answer> {
  readonly answer: Answer;
  /** The key that was accepted: a private link's, or the author's own. */
  readonly key: string;
}

/** Tries a link's key, then one kept from an earlier link, then the player's own, so that no bad link locks anyone out. */
export async function asAuthor<Answer>(
  id: string,
  call: (id: string, options: CallOptions) => Promise<Answer>,
  linkedKey?: string,
): Promise<Opened<Answer>> {
  const player = currentPlayer();
  for (const key of [linkedKey, resultsKeys(player).get()[id]]) {
    if (!key) continue;
    try {
      return { answer: await call(id, { key }), key };
    } catch (error) {
      if (!isGone(error)) throw error;
    }
  }
  const key = player?.key ?? '';
  return { answer: await call(id, { key }), key };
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
