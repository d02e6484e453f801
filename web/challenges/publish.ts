import { useMemo } from 'preact/hooks';
import { type BodyOf, newIdempotencyKey } from '../../shared/api/client.ts';
import { api, askToKeepStorage, asPlayer } from '../core/api.ts';
import { to } from '../core/route.ts';
import { useNavigate } from '../core/use-navigate.ts';

/** Creates a challenge and shows its invitation. Sent again unchanged after a failure, it is the same one. */
export function usePublish(): (challenge: BodyOf<'createChallenge'>) => Promise<void> {
  const keys = useMemo(() => new Map<string, string>(), []);
  const navigate = useNavigate();
  return async (challenge) => {
    const content = JSON.stringify(challenge);
    const idempotencyKey = keys.get(content) ?? newIdempotencyKey();
    keys.set(content, idempotencyKey);
    const { id } = await asPlayer((player) => api.createChallenge(challenge, { ...player, idempotencyKey }));
    askToKeepStorage();
    navigate(to('convite', id));
  };
}
