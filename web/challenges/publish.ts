import { useMemo } from 'preact/hooks';
import type { BodyOf, CallOptions } from '../../shared/api/client.ts';
import { newIdempotencyKey } from '../../shared/api/methods.ts';
import { askToKeepStorage, asPlayer } from '../core/api.ts';
import { challengeApi } from '../core/other-api.ts';
import { to } from '../core/route.ts';
import { useNavigate } from '../core/use-navigate.ts';
import { keyOf } from '../players/key.ts';

/** Creates a challenge and shows its invitation. Sent again unchanged after a failure, it is the same one. */
export function usePublish(): (challenge: BodyOf<'createChallenge'>) => Promise<void> {
  const keys = useMemo(() => new Map<string, string>(), []);
  const navigate = useNavigate();
  return async (challenge) => {
    const content = JSON.stringify(challenge);
    const idempotencyKey = keys.get(content) ?? newIdempotencyKey();
    keys.set(content, idempotencyKey);
    const create = (player: CallOptions) =>
      challengeApi.createChallenge(challenge, { ...player, idempotencyKey });
    const { id } = await asPlayer(create, async (newcomer) => create({ key: await keyOf(newcomer) }));
    askToKeepStorage();
    navigate(to('convite', id));
  };
}
