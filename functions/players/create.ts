import { formatCode, KEY_LENGTH } from '../../shared/api/codes.ts';
import { NO_TOTALS } from '../../shared/engine/stats.ts';
import { KEPT_DAYS } from '../../shared/retention.ts';
import type { Context } from '../core/context.ts';
import { callerOf, randomCode } from '../core/identity.ts';
import { expiryAfter } from '../store/definition.ts';
import { type ProfileItem, profileKey } from '../store/items.ts';
import { tallyUse } from '../tallies/usage.ts';

export async function createPlayer(context: Context): Promise<string> {
  const { table, now } = context;
  const key = randomCode(KEY_LENGTH);
  await table.createOrGet<ProfileItem>({
    ...profileKey(callerOf(key).pk),
    version: 1,
    expiresAt: expiryAfter(now, KEPT_DAYS.unusedPlayer),
    name: null,
    namedAt: 0,
    totals: NO_TOTALS,
    unsettled: [],
    unnamed: [],
    erasing: false,
  });
  await tallyUse(context, 'player');
  return formatCode(key);
}
