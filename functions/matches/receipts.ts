import type { Outcome } from '../../shared/engine/match.ts';
import { digest } from '../core/identity.ts';
import { Refusal } from '../core/refusal.ts';
import type { MatchItem } from '../store/items.ts';

// A match remembers its last few moves as "key:move:outcome", short enough to keep it under 1 KB.
const KEPT = 8;

export interface MoveId {
  readonly key: string;
  readonly move: string;
}

export const moveIdFor = (idempotencyKey: string, move: object): MoveId => ({
  key: digest(8, idempotencyKey),
  move: digest(5, move),
});

/** What this very request was answered before, if it has already been applied. */
export function earlierOutcome({ receipts }: MatchItem, moveId: MoveId): Outcome | null {
  const receipt = receipts.find((entry) => entry.startsWith(moveId.key));
  if (!receipt) return null;
  const [, move, outcome] = receipt.split(':');
  if (move !== moveId.move) throw new Refusal('idempotency-key-reused');
  return outcome as Outcome;
}

export function withReceipt(match: MatchItem, { key, move }: MoveId, outcome: Outcome): MatchItem {
  return { ...match, receipts: [...match.receipts, `${key}:${move}:${outcome}`].slice(-KEPT) };
}
