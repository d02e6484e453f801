import './players.css';
import type { VNode } from 'preact';
import { currentPlayer } from '../core/device.ts';
import { route, to } from '../core/route.ts';
import * as text from './messages.ts';
import { nameOf } from './names.ts';

/** Says who the screen is for, with a way to switch and come back. */
export function PlayingAs(): VNode | null {
  const player = currentPlayer();
  if (!player) return null;
  return (
    <p class="playing-as">
      <span>
        {text.playingAs} <bdi translate={false}>{nameOf(player)}</bdi>
      </span>{' '}
      <a class="link" href={to('jogadores', ...route.get().path)}>
        {text.switchPlayer}
      </a>
    </p>
  );
}
