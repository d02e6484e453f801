import type { VNode } from 'preact';
import type { PlayerResult } from '../../../shared/api/client.ts';
import { withNumber } from '../../core/format.ts';
import * as text from '../messages.ts';

/** The most words won, then the fewest errors, then whoever got there first. */
export const podiumOf = (players: readonly PlayerResult[]): PlayerResult[] =>
  players
    .filter(({ wordsWon }) => wordsWon > 0)
    .sort(
      (a, b) =>
        b.wordsWon - a.wordsWon || a.misses - b.misses || Date.parse(a.updatedAt) - Date.parse(b.updatedAt),
    )
    .slice(0, 3);

export function Podium({ players }: { readonly players: readonly PlayerResult[] }): VNode {
  return (
    <ol class="podium" aria-label={text.podium}>
      {podiumOf(players).map((player, index) => (
        <li key={`${index} ${player.id} ${player.updatedAt}`}>
          <bdi translate={false}>{withNumber(player)}</bdi>{' '}
          <small>{text.podiumScore(player.wordsWon, player.misses)}</small> <b>{index + 1}º</b>
        </li>
      ))}
    </ol>
  );
}
