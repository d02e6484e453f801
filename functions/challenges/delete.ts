import type { Context } from '../core/context.ts';
import type { Caller } from '../core/identity.ts';
import { Refusal } from '../core/refusal.ts';
import { expiryAfter } from '../store/definition.ts';
import { retryOnConflict } from '../store/errors.ts';
import { authoredKey, type ChallengeItem, challengeKey, matchKey } from '../store/items.ts';
import { isAuthor, loadResults } from './load.ts';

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
 * Closes the challenge, deletes its matches and results, then its author's list item. What stays
 * for a few days names no one: it lets a repeated request be answered, and a late duplicate not revive it.
 */
export async function deleteChallenge(
  context: Context,
  caller: Caller,
  id: string,
  { unlist = true } = {},
): Promise<void> {
  const { table, now } = context;
  await retryOnConflict(async () => {
    const found = await table.get<ChallengeItem>(challengeKey(id));
    // A creation that stopped halfway leaves only the list item, which must be deletable too.
    const listed = found ? null : await table.get(authoredKey(caller.pk, id));
    if (listed) return table.delete(listed);
    if (!found || !isAuthor(caller, id, found)) throw new Refusal('challenge-not-found');
    if (!found.authored) return;
    const closed = found.content ? await table.replace({ ...found, content: null }) : found;
    await deletePlayers(context, id);
    if (unlist) await table.delete(found.authored);
    await table.replace({ ...closed, authored: null, expiresAt: expiryAfter(now, DELETED_CHALLENGE_DAYS) });
  });
}
