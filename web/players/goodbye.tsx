import type { VNode } from 'preact';
import { device } from '../core/players.ts';
import { useStore } from '../core/store.ts';
import { Screen } from '../ui/screen.tsx';
import { Departure } from './departure.tsx';
import * as text from './messages.ts';

/** A page cannot close itself, so "Sair do jogo" offers what leaving means on a shared computer. */
export function Goodbye(): VNode {
  const anyone = useStore(device).players.length > 0;
  return (
    <Screen title={text.goodbye}>
      <p>{anyone ? text.goodbyeText : text.mayClose}</p>
      {anyone && <h2>{text.sharedComputer}</h2>}
      <Departure />
    </Screen>
  );
}
