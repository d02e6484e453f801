import { deleteChallenge } from '../challenges/delete.ts';
import type { Context } from '../core/context.ts';
import type { Caller } from '../core/identity.ts';
import { Refusal } from '../core/refusal.ts';
import { modeOf } from '../modes/index.ts';
import type { Item } from '../store/definition.ts';
import { retryOnConflict } from '../store/errors.ts';
import {
  type AuthoredItem,
  type DeletedMatchItem,
  type MatchItem,
  PREFIX,
  type ProfileItem,
  profileKey,
  type RecordItem,
} from '../store/items.ts';

/**
 * Marks the profile, removes what the player has elsewhere, then their own items, the profile last:
 * stopped anywhere, it can be repeated. With no profile it is done already.
 */
export async function erasePlayer(context: Context, caller: Caller): Promise<void> {
  const { table } = context;
  const profile = await retryOnConflict(async () => {
    const found = await table.get<ProfileItem>(profileKey(caller.pk));
    return found && !found.erasing ? table.replace({ ...found, erasing: true }) : found;
  });
  if (!profile) return;

  const items = await table.query({ pk: caller.pk, withExpired: true });
  const ofKind = <T extends Item>(prefix: string): T[] =>
    items.filter(({ sk }) => sk.startsWith(prefix)) as T[];

  await table.deleteAll(ofKind<RecordItem>(PREFIX.record).flatMap(({ entries }) => entries));
  for (const match of ofKind<MatchItem | DeletedMatchItem>(PREFIX.match)) {
    if (!('deleted' in match)) await modeOf(match.state).onDiscard?.(context, match);
  }
  for (const { summary } of ofKind<AuthoredItem>(PREFIX.authored)) {
    // Its list item stays for now: that is how a repeated request finds a deletion left halfway.
    await deleteChallenge(context, caller, summary.id, { keepListed: true }).catch((error) => {
      // It expired, or its creation never finished.
      if (!(error instanceof Refusal)) throw error;
    });
  }
  await table.deleteAll(items.filter(({ sk }) => sk !== profile.sk));
  await table.delete(profile);
}
