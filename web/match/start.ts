import type { BodyOf, CallOptions, Match } from '../../shared/api/client.ts';
import { api, asPlayer, keepKey } from '../core/api.ts';

/** As the current player. A newcomer gets their key in the same request, which spares them a round trip. */
export function startMatch(body: BodyOf<'startMatch'>, idempotencyKey: string): Promise<Match> {
  const start = (player: CallOptions): Promise<Match> => api.startMatch(body, { ...player, idempotencyKey });
  return asPlayer(start, async (newcomer) => {
    const first = await api.startFirstMatch(body);
    const key = keepKey(newcomer, first.key);
    return key === first.key ? first.match : start({ key });
  });
}
