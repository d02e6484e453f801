import type { VNode } from 'preact';
import { currentPlayer, device, isShared } from '../core/device.ts';
import { useStore } from '../core/store.ts';
import { Screen } from '../ui/screen.tsx';
import { Departure } from './departure.tsx';
import * as text from './messages.ts';
import { PlayingAs } from './playing-as.tsx';

/** A page cannot close itself, so "Sair do jogo" offers what leaving means on a shared computer. */
export function Goodbye(): VNode {
  useStore(device);
  const player = currentPlayer();
  return (
    <Screen title={text.goodbye}>
      <p key={!player}>{player ? text.goodbyeText : text.mayClose}</p>
      {player && <h2>{text.sharedComputer}</h2>}
      {isShared() && <PlayingAs />}
      <Departure />
    </Screen>
  );
}
