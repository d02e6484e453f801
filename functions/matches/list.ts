import type { Match } from '../../shared/api/answers.ts';
import type { Context } from '../core/context.ts';
import type { Caller } from '../core/identity.ts';
import { topTenReader } from '../ranking/boards.ts';
import { loadOpenMatches } from './unsettled.ts';
import { viewStoredMatches } from './view.ts';

export async function listMatches(context: Context, { pk }: Caller): Promise<Match[]> {
  const { open } = await loadOpenMatches(context, pk);
  return viewStoredMatches(context, open, topTenReader(context));
}
