import { ApiError } from '../../shared/api/client.ts';

/** If the game gives up on the server during `work`, `note` tells the player what became of the match. */
export async function withNoteOnGivingUp<Value>(note: string, work: Promise<Value>): Promise<Value> {
  try {
    return await work;
  } catch (error) {
    if (!(error instanceof ApiError && error.temporary)) throw error;
    throw new Error(`${error.message}\n${note}`, { cause: error });
  }
}
