import { type MatchState, roundPoints, wasRisked } from './match.ts';
import { canShowClue, maskOf, missesOf, statusOf, triesLeft } from './round.ts';

// The fields are declared and described in the API's `Match`, which the server checks this against.
export type MatchView = ReturnType<typeof viewMatch>;
export type RoundView = MatchView['round'];

/** The only way out for a match. Each field is named here, so no secret can leave by being spread. */
export function viewMatch(match: MatchState) {
  const { round } = match;
  const status = statusOf(round);
  const ended = status !== 'playing';
  return {
    mode: match.mode,
    difficulty: match.difficulty,
    status: match.endReason ? ('over' as const) : ('playing' as const),
    endReason: match.endReason,
    score: match.score,
    wordsWon: match.wordsWon,
    totalRounds: match.totalRounds,
    round: {
      number: round.number,
      status,
      mask: maskOf(round),
      guessed: [...round.guessed],
      misses: missesOf(round),
      tries: round.tries,
      triesLeft: triesLeft(round),
      theme: round.theme,
      clue: ended || round.clueShown || round.freeClue ? round.clue : null,
      clueAvailable: canShowClue(round),
      clueShown: round.clueShown,
      risked: wasRisked(match),
      word: ended ? round.word : null,
      points: ended ? roundPoints(match) : null,
    },
  };
}
