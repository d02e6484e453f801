import { hash, randomBytes } from 'node:crypto';
import { CHALLENGE_ID_LENGTH, CODE_ALPHABET, KEY_LENGTH } from '../../shared/api/codes.ts';
import { playerPartition } from '../store/items.ts';

/** Whoever holds a well-formed key. Whether it belongs to a player is for the store to say. */
export interface Caller {
  readonly key: string;
  readonly pk: string;
}

const toCode = (bytes: Uint8Array): string =>
  bytes.reduce((code, byte) => code + CODE_ALPHABET[byte % 32], '');

export const randomCode = (length: number): string => toCode(randomBytes(length));

/** A one-way code of up to 32 characters, 5 bits each. */
export const digest = (length: number, ...parts: unknown[]): string =>
  toCode(hash('sha256', JSON.stringify(parts), 'buffer').subarray(0, length));

// A key is 100 random bits, so a plain hash is as hard to reverse as the key is to guess.
export const hashKey = (key: string): string => digest(26, 'key', key);

export const callerOf = (key: string): Caller => ({ key, pk: playerPartition(hashKey(key)) });

const MATCH_STEM_LENGTH = 12;
export const MATCH_ID_LENGTH = 16;

const signed = ({ pk }: Caller, stem: string): string =>
  stem + digest(MATCH_ID_LENGTH - MATCH_STEM_LENGTH, 'owner', pk, stem);

/** The same `occasion` (a day, a challenge, an idempotency key) always names the same match. */
export const matchIdFor = (caller: Caller, occasion: readonly string[]): string =>
  signed(caller, digest(MATCH_STEM_LENGTH, 'match', caller.key, occasion));

/** Tells a match that the caller has deleted (204 again) from one that was never theirs (404). */
export const couldOwnMatch = (caller: Caller, id: string): boolean =>
  id === signed(caller, id.slice(0, MATCH_STEM_LENGTH));

export const challengeIdFor = (caller: Caller, idempotencyKey: string): string =>
  digest(CHALLENGE_ID_LENGTH, 'challenge', caller.key, idempotencyKey);

/** Derived, so that its author can be shown it again although only its hash is stored. */
export const resultsKeyFor = (caller: Caller, challengeId: string): string =>
  digest(KEY_LENGTH, 'results', caller.key, challengeId);
