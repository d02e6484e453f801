import { useEffect, useState } from 'preact/hooks';
import { newIdempotencyKey } from '../../shared/api/client.ts';
import { PROBLEMS } from '../../shared/api/problems.ts';
import { advance, type Draw, type MatchState, play } from '../../shared/engine/match.ts';
import { viewMatch } from '../../shared/engine/view.ts';
import { reopen } from '../core/route.ts';
import type { Store } from '../core/store.ts';
import { createSession, type Session, type Shown } from './session.ts';

/** A match that the browser keeps, its word included. */
export interface LocalMatch {
  readonly id: string;
  readonly version: number;
  readonly state: MatchState;
}

export const newLocalMatch = (state: MatchState): LocalMatch => ({
  id: newIdempotencyKey(),
  version: 1,
  state,
});

const show = ({ id, version, state }: LocalMatch): Shown => ({ id, version, ...viewMatch(state) });

type NextWord = (state: MatchState) => Promise<Draw | null>;

function createLocalSession<Kept extends LocalMatch>(
  store: Store<Kept | null>,
  first: Kept,
  nextWord?: NextWord,
): Session {
  let current = first;
  return createSession(show(first), async (move) => {
    const { state } = current;
    const step =
      move.kind === 'next'
        ? advance(state, move.round, (await nextWord?.(state)) ?? null)
        : play(state, move);
    if (!step.ok) throw new Error(PROBLEMS[step.code][1]);
    current = { ...current, version: current.version + 1, state: step.value.match };
    store.set(current);
    return { outcome: step.value.outcome, match: show(current) };
  });
}

/** The engine referees here, in the page, and each move is kept in `store`. */
export function useLocalSession<Kept extends LocalMatch>(
  store: Store<Kept | null>,
  first: Kept,
  nextWord?: NextWord,
): Session {
  const [session] = useState(() => createLocalSession(store, first, nextWord));

  // Another tab may play on, delete the match or begin another.
  useEffect(() => {
    function follow(): void {
      const kept = store.get();
      if (kept?.id !== first.id || kept.version !== session.get().match.version) reopen();
    }
    addEventListener('storage', follow);
    return () => removeEventListener('storage', follow);
  }, []);

  return session;
}
