/** DynamoDB throttled, failed or was too slow. A write may have landed all the same. */
export class StoreUnavailable extends Error {
  override readonly name = 'StoreUnavailable';
}

/** The SDK or DynamoDB found the call itself wrong, as with a `NaN` field. No retry can mend it. */
export class InvalidStoreCall extends Error {
  override readonly name = 'InvalidStoreCall';
}

/** A later release wrote the item, and this one might lose part of it. */
export class NewerSchema extends Error {
  override readonly name = 'NewerSchema';
}

/** The item changed after it was read. */
export class Conflict extends Error {
  override readonly name = 'Conflict';
}

// Each conflict means that another write got through, so this covers every letter guessed at once.
const MAX_ATTEMPTS = 40;

/** Runs a read followed by a conditional write until it meets no other writer. */
export async function retryOnConflict<Result>(change: () => Promise<Result>): Promise<Result> {
  for (let attempt = 0; attempt < MAX_ATTEMPTS; attempt++) {
    try {
      return await change();
    } catch (error) {
      if (!(error instanceof Conflict)) throw error;
    }
  }
  throw new StoreUnavailable('contention');
}
