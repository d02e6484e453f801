import type { LocalMatch } from '../../board/local-session.ts';
import type { Player } from '../../core/device.ts';
import { personal } from '../../core/personal.ts';

/** Two players need no server. Their match, its word included, belongs to whoever set it up. */
export const duels = personal<LocalMatch | null>({ area: 'localStorage', name: 'duel', initial: null });

export const hasOpenDuel = (player: Player | undefined): boolean =>
  duels(player).get()?.state.endReason === null;
