import type { Context } from '../core/context.ts';
import type { Caller } from '../core/identity.ts';
import { expiryAfter } from '../store/definition.ts';
import { retryOnConflict } from '../store/errors.ts';
import {
  authoredKey,
  type ChallengeItem,
  challengeKey,
  challengePartition,
  coverKey,
  matchKey,
  PREFIX,
} from '../store/items.ts';
import { unlist } from './list.ts';
import { loadResults, requireAuthor } from './load.ts';

const DELETED_CHALLENGE_DAYS = 7;
const PLAYERS_AT_ONCE = 10;

/** Only its result says where a match is. A few at a time, so that a request that runs out of time still gains ground. */
async function deletePlayers(context: Context, challengeId: string): Promise<void> {
  const results = await loadResults(context, challengeId);
  while (results.length > 0) {
    const some = results.splice(0, PLAYERS_AT_ONCE);
    await context.table.deleteAll(some.map(({ player, id }) => matchKey(player, id)));
    await context.table.deleteAll(some);
  }
}

/**
 * Empties the challenge, deletes its cover, matches, results and rosters, then its author's list item. What stays
 * for a few days names no one: it lets a repeated request be answered, and a late duplicate not revive it.
 */
export async function deleteChallenge(
  context: Context,
  caller: Caller,
  id: string,
  { keepListed = false } = {},
): Promise<void> {
  const { table, now } = context;
  await retryOnConflict(async () => {
    const stored = await table.get<ChallengeItem>(challengeKey(id));
    // A creation that stopped halfway leaves only the list item, which must be deletable too.
    if (!stored && (await table.get(authoredKey(caller.pk, id)))) return unlist(context, caller.pk, id);
    const found = requireAuthor(caller, id, stored);
    if (!found.authored) return;
    const closed = found.content ? await table.replace({ ...found, content: null }) : found;
    await table.delete(coverKey(id));
    await deletePlayers(context, id);
    await table.deleteAll(await table.query({ pk: challengePartition(id), prefix: PREFIX.roster }));
    if (!keepListed) await unlist(context, found.authored.pk, id);
    await table.replace({ ...closed, authored: null, expiresAt: expiryAfter(now, DELETED_CHALLENGE_DAYS) });
  });
}
