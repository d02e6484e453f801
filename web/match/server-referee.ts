import type { ApiError, MoveResult } from '../../shared/api/client.ts';
import type { Queued } from '../board/unsent.ts';
import { api } from '../core/api.ts';

function sleepUnlessOnline(ms: number): Promise<void> {
  return new Promise((resolve) => {
    function wake(): void {
      removeEventListener('online', wake);
      resolve();
    }
    addEventListener('online', wake);
    setTimeout(wake, ms);
  });
}

/** Sends a move until the server answers it, however long that takes. `onDelay` is told why it waits. */
export function sendMove(
  id: string,
  key: string,
  move: Queued,
  onDelay: (cause: ApiError | null) => void,
): Promise<MoveResult> {
  const options = {
    key,
    idempotencyKey: move.key,
    attempts: Number.POSITIVE_INFINITY,
    timeoutMs: 6000,
    pause(ms: number, cause: ApiError) {
      onDelay(cause);
      return sleepUnlessOnline(ms);
    },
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
  return send().finally(() => onDelay(null));
}
