import { deleteListed } from '../challenges/delete.ts';
import type { Context } from '../core/context.ts';
import type { Caller } from '../core/identity.ts';
import { modeOf } from '../modes/index.ts';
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
 * Marks the profile, deletes the player's items, those that others can see first, and then the profile.
 * Stopped anywhere, it goes on from there when repeated. With no profile it is done already.
 */
export async function erasePlayer(context: Context, { pk }: Caller): Promise<void> {
  const { table } = context;
  const profile = await retryOnConflict(async () => {
    const found = await table.get<ProfileItem>(profileKey(pk));
    return found && !found.erasing ? table.replace({ ...found, erasing: true }) : found;
  });
  if (!profile) return;

  await table.drain<RecordItem>({ pk, prefix: PREFIX.record }, ({ entries }) => table.deleteAll(entries));
  await table.drain<AuthoredItem>({ pk, prefix: PREFIX.authored }, (listed) => deleteListed(context, listed));
  await table.drain<MatchItem | DeletedMatchItem>({ pk, prefix: PREFIX.match }, (match) =>
    'deleted' in match ? undefined : modeOf(match.state).onDiscard?.(context, match),
  );
  await table.drain({ pk, keep: ({ sk }) => sk !== profile.sk });
  await table.delete(profile);
}
