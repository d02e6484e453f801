import type { DuelTries } from '../shared/engine/modes.ts';
import { type ConnectOptions, withPlayer } from './connect.ts';
import { mainMenu } from './game/menus.ts';
import { withTerminal } from './terminal.ts';

export interface PlayOptions extends ConnectOptions {
  readonly dicas?: boolean;
  readonly tentativas?: DuelTries;
}

export function play(options: PlayOptions): Promise<void> {
  const settings = { clues: options.dicas ?? false, duelTries: options.tentativas };
  return withPlayer(options, (player) =>
    withTerminal((terminal) => mainMenu({ terminal, player, ...settings, named: { at: 0 } })),
  );
}
