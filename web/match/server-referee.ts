import type { ApiError, Match, MoveResult } from '../../shared/api/client.ts';
import type { Queued } from '../board/session.ts';
import { api } from '../core/api.ts';
import { createStore } from '../core/store.ts';

/** Why a move is waiting to be sent again. */
export const delay = createStore<ApiError | null>(null);

function pause(ms: number, cause: ApiError): Promise<void> {
  delay.set(cause);
  return new Promise((resolve) => {
    function wake(): void {
      removeEventListener('online', wake);
      resolve();
    }
    addEventListener('online', wake);
    setTimeout(wake, ms);
  });
}

/** Sends a move until the server answers it, however long the connection is down. */
export function sendMove({ id }: Match, key: string | undefined, move: Queued): Promise<MoveResult> {
  const options = {
    key,
    idempotencyKey: move.key,
    attempts: Number.POSITIVE_INFINITY,
    timeoutMs: 6000,
    pause,
  };
  const { round } = move;
  function send(): Promise<MoveResult> {
    switch (move.kind) {
      case 'guess':
        return api.guess(id, { round, letter: move.letter }, options);
      case 'solve':
        return api.solve(id, { round, word: move.word }, options);
      case 'clue':
        return api.showClue(id, { round }, options);
      case 'next':
        return api.nextRound(id, { round }, options);
    }
  }
  return send().finally(() => delay.set(null));
}
