import { formatCode, KEY_LENGTH } from '../../shared/api/codes.ts';
import { NO_TOTALS } from '../../shared/engine/stats.ts';
import type { Context } from '../core/context.ts';
import { callerOf, randomCode } from '../core/identity.ts';
import { expiryAfter } from '../store/definition.ts';
import { type ProfileItem, profileKey } from '../store/items.ts';

const UNUSED_PROFILE_DAYS = 7;

export async function createPlayer({ table, now }: Context): Promise<string> {
  const key = randomCode(KEY_LENGTH);
  await table.createOrGet<ProfileItem>({
    ...profileKey(callerOf(key).pk),
    version: 1,
    expiresAt: expiryAfter(now, UNUSED_PROFILE_DAYS),
    name: null,
    namedAt: 0,
    totals: NO_TOTALS,
    unsettled: [],
    unnamed: [],
    erasing: false,
  });
  return formatCode(key);
}
