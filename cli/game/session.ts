import type { Client, Ranking } from '../../shared/api/client.ts';
import type { DuelTries } from '../../shared/engine/modes.ts';
import type { Player } from '../player.ts';
import type { Terminal } from '../terminal.ts';

export interface Session {
  readonly terminal: Terminal;
  readonly player: Player;
  readonly clues: boolean;
  readonly duelTries?: DuelTries;
  /** The board that came with the player's latest record. */
  readonly named: { ranking?: Ranking; at: number };
}

/** A session whose player has a key. */
export interface PlayerSession extends Session {
  readonly api: Client;
}

export const withKey = (session: Session, key: string): PlayerSession => ({
  ...session,
  api: session.player.clientFor(key),
});
