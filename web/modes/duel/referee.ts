import { newIdempotencyKey } from '../../../shared/api/client.ts';
import { PROBLEMS } from '../../../shared/api/problems.ts';
import { advance, play, startMatch } from '../../../shared/engine/match.ts';
import type { Tries } from '../../../shared/engine/modes.ts';
import type { Puzzle } from '../../../shared/engine/round.ts';
import { viewMatch } from '../../../shared/engine/view.ts';
import { createSession, type Session, type Shown } from '../../board/session.ts';
import { currentPlayer, ensurePlayer } from '../../core/device.ts';
import { type Duel, duels } from './kept.ts';

export function startDuel(puzzle: Puzzle, tries: Tries): void {
  const state = startMatch({ mode: 'duel', tries }, { puzzle, remaining: 0 });
  duels(ensurePlayer()).set({ id: newIdempotencyKey(), version: 1, state });
}

const show = ({ id, version, state }: Duel): Shown => ({ id, version, ...viewMatch(state) });

/** The engine referees here, in the page. */
export function duelSession(first: Duel): Session {
  const store = duels(currentPlayer());
  let current = first;
  return createSession(show(first), async (move) => {
    const step = move.kind === 'next' ? advance(current.state, move.round, null) : play(current.state, move);
    if (!step.ok) throw new Error(PROBLEMS[step.code][1]);
    current = { ...current, version: current.version + 1, state: step.value.match };
    store.set(current);
    return { outcome: step.value.outcome, match: show(current) };
  });
}
