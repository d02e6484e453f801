import type { DynamoDBClientConfig } from '@aws-sdk/client-dynamodb';

type RetryStrategy = Extract<DynamoDBClientConfig['retryStrategy'], { recordSuccess: unknown }>;
type RetryToken = Parameters<RetryStrategy['recordSuccess']>[0];

const FIRST_BACKOFF_MS = 50;
export const MAX_BACKOFF_MS = 100;

const tokenFor = (retries: number, delayMs: number): RetryToken => ({
  getRetryCount: () => retries,
  getRetryDelay: () => delayMs,
});

/**
 * The SDK still tells which errors are temporary, and does the waiting. Its own strategies do not suit
 * a player who is waiting: they back off from a second after throttling, and they share a quota of
 * retries between calls, which a long-lived handler uses up just when the table is failing.
 */
export function quickRetries(attempts: number): RetryStrategy {
  return {
    acquireInitialRetryToken: async () => tokenFor(0, 0),

    async refreshRetryTokenForRetry(token, { errorType }) {
      const retries = token.getRetryCount();
      const isTemporary = errorType === 'THROTTLING' || errorType === 'TRANSIENT';
      // The SDK answers this by throwing the call's own error.
      if (!isTemporary || retries + 1 >= attempts) throw new Error('No further attempt');
      const longestMs = Math.min(FIRST_BACKOFF_MS * 2 ** retries, MAX_BACKOFF_MS);
      return tokenFor(retries + 1, Math.random() * longestMs);
    },

    recordSuccess() {},
  };
}
