import type { Match } from '../../shared/api/client.ts';
import { isBegun, summaryOf } from '../board/summary.ts';
import { api, ifPlayer } from '../core/api.ts';
import { currentPlayer } from '../core/device.ts';
import { to } from '../core/route.ts';
import { hasOpenDuel } from '../modes/duel/kept.ts';
import * as labels from '../ui/labels.ts';

export interface OpenMatch {
  readonly href: string;
  readonly summary: string;
  /** Null for the two-player match, which the server does not keep. */
  readonly updatedAt: string | null;
}

function describe(match: Match): OpenMatch {
  const { id, challengeId, updatedAt } = match;
  // A challenge begun on another device goes through its own page, which knows its drawing.
  const isNewHere = challengeId && !currentPlayer()?.seats.some(({ matchId }) => matchId === id);
  return { href: isNewHere ? to('d', challengeId) : to('partida', id), summary: summaryOf(match), updatedAt };
}

/** The two-player match, if one is open. It needs no network. */
export const openInBrowser = (): OpenMatch[] =>
  hasOpenDuel(currentPlayer())
    ? [{ href: to('dois', 'jogo'), summary: labels.modes.duel, updatedAt: null }]
    : [];

/** Latest first, but one with a move in it comes before any that was only opened. */
export async function loadOpenOnServer(): Promise<OpenMatch[]> {
  const matches = (await ifPlayer(api.listMatches))?.matches ?? [];
  return matches.sort((a, b) => Number(isBegun(b)) - Number(isBegun(a))).map(describe);
}
