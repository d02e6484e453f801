import type { AuthoredChallenge } from '../../shared/api/answers.ts';
import { formatCode } from '../../shared/api/codes.ts';
import type { Context } from '../core/context.ts';
import { type Caller, resultsKeyFor } from '../core/identity.ts';
import { requireProfile } from '../core/profile.ts';
import { toIso } from '../core/time.ts';
import { loadAuthored } from './load.ts';

export async function listChallenges(context: Context, caller: Caller): Promise<AuthoredChallenge[]> {
  await requireProfile(context, caller.pk);
  return (await loadAuthored(context, caller))
    .sort((a, b) => b.createdAt - a.createdAt)
    .map(({ summary, createdAt, expiresAt }) => ({
      ...summary,
      resultsKey: formatCode(resultsKeyFor(caller, summary.id)),
      createdAt: toIso(createdAt),
      expiresAt: toIso(expiresAt * 1000),
    }));
}
