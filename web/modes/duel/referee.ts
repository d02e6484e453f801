import { newIdempotencyKey } from '../../../shared/api/client.ts';
import { PROBLEMS } from '../../../shared/api/problems.ts';
import { advance, type MatchState, play, startMatch } from '../../../shared/engine/match.ts';
import type { Tries } from '../../../shared/engine/modes.ts';
import type { Puzzle } from '../../../shared/engine/round.ts';
import { viewMatch } from '../../../shared/engine/view.ts';
import { createSession, type Session, type Shown } from '../../board/session.ts';
import { stored } from '../../core/stored.ts';

export interface Duel {
  readonly id: string;
  readonly version: number;
  readonly state: MatchState;
}

/** Two players need no server: the engine runs here, and the tab keeps the match through a reload. */
export const duel = stored<Duel | null>({ area: 'sessionStorage', name: 'duel', initial: null });

export function startDuel(puzzle: Puzzle, tries: Tries): void {
  const state = startMatch({ mode: 'duel', tries }, { puzzle, remaining: 0 });
  duel.set({ id: newIdempotencyKey(), version: 1, state });
}

const show = ({ id, version, state }: Duel): Shown => ({ id, version, ...viewMatch(state) });

export function duelSession(first: Duel): Session {
  let current = first;
  return createSession(show(first), async (move) => {
    const step = move.kind === 'next' ? advance(current.state, move.round, null) : play(current.state, move);
    if (!step.ok) throw new Error(PROBLEMS[step.code][1]);
    current = { ...current, version: current.version + 1, state: step.value.match };
    duel.set(current);
    return { outcome: step.value.outcome, match: show(current) };
  });
}
