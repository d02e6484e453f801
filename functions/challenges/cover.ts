import type { Challenge } from '../../shared/api/answers.ts';
import type { Context } from '../core/context.ts';
import { Refusal } from '../core/refusal.ts';
import { type ChallengeSummary, type CoverItem, coverKey } from '../store/items.ts';
import { findChallenge, type LiveChallenge } from './load.ts';

export const coverOf = ({
  version,
  expiresAt,
  resultsKeyHash,
  content: { summary },
}: LiveChallenge): CoverItem => ({
  ...coverKey(summary.id),
  version,
  expiresAt,
  resultsKeyHash,
  summary,
});

/** Null if the challenge was deleted meanwhile. */
export async function writeCover(context: Context, challenge: LiveChallenge): Promise<CoverItem | null> {
  const { table } = context;
  const cover = await table.createOrGet(coverOf(challenge));
  // A correction or a deletion that ran just now found no cover to bring along.
  const current = await findChallenge(context, cover.summary.id);
  if (!current) await table.delete(cover);
  else if (current.version > cover.version) await table.refresh(coverOf(current));
  return current && coverOf(current);
}

/** One read unit, however long the list. A challenge of the first release gets its cover when that is first asked for. */
export async function findCover(context: Context, id: string): Promise<CoverItem | null> {
  const stored = await context.table.get<CoverItem>(coverKey(id));
  if (stored) return stored;
  const challenge = await findChallenge(context, id);
  return challenge && writeCover(context, challenge);
}

export async function requireCover(context: Context, id: string): Promise<CoverItem> {
  const cover = await findCover(context, id);
  if (!cover) throw new Refusal('challenge-not-found');
  return cover;
}

export const viewSummary = ({
  id,
  title,
  tries,
  drawing,
  totalRounds,
  freeClues,
  closed,
}: ChallengeSummary): Challenge => ({
  id,
  title,
  tries,
  drawing,
  totalRounds,
  freeClues: freeClues ?? false,
  open: !closed,
});
