import { HIDDEN } from './letters.ts';
import { maskOf, type Round } from './round.ts';

/** Teams that take turns on one board. */
export interface Teams {
  readonly scores: readonly number[];
  readonly turn: number;
}

export const newTeams = (teams: number): Teams => ({ scores: Array(teams).fill(0), turn: 0 });

const hiddenIn = (round: Round): number => maskOf(round).filter((character) => character === HIDDEN).length;

/** A guess or a risk scores a point for each letter that it uncovers, and passes the turn. A clue does neither. */
export function afterTurn(teams: Teams, before: Round, after: Round): Teams {
  const isTurn =
    after.number === before.number && (after.guessed !== before.guessed || after.verdict !== before.verdict);
  if (!isTurn) return teams;
  const uncovered = hiddenIn(before) - hiddenIn(after);
  return {
    scores: teams.scores.map((score, team) => (team === teams.turn ? score + uncovered : score)),
    turn: (teams.turn + 1) % teams.scores.length,
  };
}
