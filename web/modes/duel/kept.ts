import type { MatchState } from '../../../shared/engine/match.ts';
import type { Player } from '../../core/device.ts';
import { personal } from '../../core/personal.ts';

export interface Duel {
  readonly id: string;
  readonly version: number;
  readonly state: MatchState;
}

/** Two players need no server. Their match, its word included, belongs to whoever set it up. */
export const duels = personal<Duel | null>({ area: 'localStorage', name: 'duel', initial: null });

export const hasOpenDuel = (player: Player | undefined): boolean =>
  duels(player).get()?.state.endReason === null;
