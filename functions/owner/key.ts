import { formatCode, KEY_LENGTH } from '../../shared/api/codes.ts';
import type { Context } from '../core/context.ts';
import { type Caller, hashKey, randomCode } from '../core/identity.ts';
import { Refusal } from '../core/refusal.ts';
import { OWNER_KEY, type OwnerKeyItem } from '../store/items.ts';

/** For `forca admin key`. No route leads here: only whoever can reach the table becomes the owner. */
export async function replaceOwnerKey({ table }: Pick<Context, 'table'>): Promise<string> {
  const key = randomCode(KEY_LENGTH);
  await table.update(OWNER_KEY, { set: ['keyHash = :hash'], values: { ':hash': hashKey(key) } });
  return formatCode(key);
}

export async function requireOwner({ table }: Context, { key }: Caller): Promise<void> {
  const stored = await table.get<OwnerKeyItem>(OWNER_KEY);
  if (stored?.keyHash !== hashKey(key)) throw new Refusal('unknown-key');
}
