import { expect, it } from 'vitest';
import { afterTurn, giveUpWord, newTeams, viewMatch } from '../../../shared/engine/index.ts';
import { matchOf, played } from './play.ts';

it.each([
  ['a hit scores each letter that it uncovers', 'a', [2, 0], 1],
  ['a miss passes the turn', 'z a', [0, 2], 0],
  ['a repeated letter does not', 'a a', [2, 0], 1],
  ['nor does the clue', '? a', [2, 0], 1],
  ['a right risk scores what was hidden', 'c !casa', [1, 3], 0],
  ['a wrong risk scores nothing', '!mesa', [0, 0], 1],
])('%s', (_, moves, scores, turn) => {
  let [teams, match] = [newTeams(2), matchOf('casa')];
  for (const move of moves.split(' ')) {
    const after = played(match, move);
    [teams, match] = [afterTurn(teams, match.round, after.round), after];
  }
  expect(teams).toEqual({ scores, turn });
});

it('a word that is given up is lost and shown', () => {
  expect(viewMatch(giveUpWord(matchOf('casa'))).round).toMatchObject({ status: 'lost', word: 'casa' });
  const won = played(matchOf('casa'), 'c a s');
  expect(giveUpWord(won)).toBe(won);
});
