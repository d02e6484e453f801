import type { Match } from '../../shared/api/client.ts';
import { addDays, dayOf } from '../../shared/engine/calendar.ts';
import { isBegun, summaryOf } from '../board/summary.ts';
import { api, ifPlayer } from '../core/api.ts';
import { currentPlayer } from '../core/device.ts';
import { to } from '../core/route.ts';
import { hasOpenDuel } from '../modes/duel/kept.ts';
import { hasOpenPractice } from '../modes/practice/kept.ts';
import * as labels from '../ui/labels.ts';
import * as otherLabels from '../ui/other-labels.ts';

export interface OpenMatch {
  readonly href: string;
  readonly summary: string;
  /** Null for a match that the server does not keep. */
  readonly updatedAt: string | null;
  /** It has had no move, or is an old day's word, so the menu does not urge it. */
  readonly isStale?: boolean;
}

function describe(match: Match): OpenMatch {
  const { id, challengeId, daily, updatedAt } = match;
  // A challenge begun on another device goes through its own page, which knows its drawing.
  const isNewHere = challengeId && !currentPlayer()?.seats.some(({ matchId }) => matchId === id);
  const isStale = !isBegun(match) || (!!daily && daily.date < addDays(dayOf(Date.now()), -1));
  return {
    isStale,
    href: isNewHere ? to('d', challengeId) : to('partida', id),
    summary: summaryOf(match),
    updatedAt,
  };
}

/** The practice and the two-player match, if they are open. They need no network. */
export function openInBrowser(): OpenMatch[] {
  const player = currentPlayer();
  const practice = { href: to('treino', 'jogo'), summary: otherLabels.practice, updatedAt: null };
  const duel = { href: to('dois', 'jogo'), summary: labels.modes.duel, updatedAt: null };
  return [...(hasOpenPractice(player) ? [practice] : []), ...(hasOpenDuel(player) ? [duel] : [])];
}

/** Latest first, but one with a move in it comes before any that was only opened. */
export async function loadOpenOnServer(): Promise<OpenMatch[]> {
  const matches = (await ifPlayer(api.listMatches))?.matches ?? [];
  return matches.sort((a, b) => Number(isBegun(b)) - Number(isBegun(a))).map(describe);
}
