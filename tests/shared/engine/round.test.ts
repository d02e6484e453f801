import { describe, expect, it } from 'vitest';
import {
  guessLetter,
  ruledOutLetter,
  startMatch,
  statusOf,
  triesLeft,
  viewMatch,
} from '../../../shared/engine/index.ts';
import { drawOf, EASY, matchOf, played, step } from './play.ts';

describe('a round of casa, with five tries', () => {
  it.each([
    // rule, earlier moves, move, outcome, mask, tries left, status
    ['a right letter fills all its places', '', 'a', 'hit', '_a_a', 5, 'playing'],
    ['a wrong letter costs a try', 'a', 'z', 'miss', '_a_a', 4, 'playing'],
    ['a repeated right letter is free', 'a', 'a', 'repeated', '_a_a', 5, 'playing'],
    ['a repeated wrong letter is free', 'z', 'Z', 'repeated', '____', 4, 'playing'],
    ['the last letter wins', 'a c', 's', 'hit', 'casa', 5, 'won'],
    ['the last try can still win', 'z e f g a c', 's', 'hit', 'casa', 1, 'won'],
    ['the fifth miss loses', 'a z e f g', 'x', 'miss', '_a_a', 0, 'lost'],
    ['nothing follows a win', 'a c s', 'z', 'closed', 'casa', 5, 'won'],
    ['nothing follows a loss', 'z e f g x', 'a', 'closed', '____', 0, 'lost'],
    ['the clue costs a try', '', '?', 'shown', '____', 4, 'playing'],
    ['the clue is paid for once', '?', '?', 'repeated', '____', 4, 'playing'],
    ['the clue can be had with two tries left', 'x y z', '?', 'shown', '____', 1, 'playing'],
    ['a right risk wins', 'z', '!CASA', 'hit', 'casa', 4, 'won'],
    ['a wrong risk loses', 'a', '!cama', 'miss', '_a_a', 0, 'lost'],
  ])('%s', (_, earlier, move, outcome, mask, left, status) => {
    const { value } = step(played(matchOf('casa'), earlier), move);
    expect(value.outcome).toBe(outcome);
    expect(viewMatch(value.match).round).toMatchObject({ mask: [...mask], triesLeft: left, status });
  });

  it.each([
    ['two letters', '', 'ca', 'not-a-letter'],
    ['a digit', '', '1', 'not-a-letter'],
    ['the clue on the last try', 'w x y z', '?', 'last-try'],
    ['a risk of another length', '', '!casas', 'does-not-fit'],
    ['a risk against the letters on show', 'a', '!caso', 'does-not-fit'],
    ['a risk that is no word', '', '!c4sa', 'does-not-fit'],
  ])('refuses %s', (_, earlier, move, code) => {
    expect(step(played(matchOf('casa'), earlier), move)).toEqual({ ok: false, code });
  });

  it('lists the guesses in order', () => {
    const { round } = viewMatch(played(matchOf('casa'), 'z a e z'));
    expect(round).toMatchObject({ guessed: ['z', 'a', 'e'], misses: ['z', 'e'] });
  });

  it.each([
    ['', null, true],
    ['w x y z', null, false],
    ['?', 'Uma pista', false],
    ['c a s', 'Uma pista', false],
    ['!mesa', 'Uma pista', false],
  ])('after “%s” shows the clue %j and offers it: %s', (moves, clue, clueAvailable) => {
    expect(viewMatch(played(matchOf('casa'), moves)).round).toMatchObject({
      theme: 'Tema',
      clue,
      clueAvailable,
    });
  });

  it('stays lost even if the bare round is given another miss', () => {
    const { round } = guessLetter(played(matchOf('casa'), 'v w x y z').round, 'q').value;
    expect([statusOf(round), triesLeft(round)]).toEqual(['lost', 0]);
  });
});

it('refuses the clue of a word that has none', () => {
  const match = startMatch(EASY, drawOf('casa', 0, null));
  expect(step(match, '?')).toEqual({ ok: false, code: 'no-clue' });
  expect(viewMatch(match).round.clueAvailable).toBe(false);
});

it.each(['pão de ló', 'PAO-DE-LO', 'paodelo'])('takes the risk %s for pão de ló', (attempt) => {
  expect(step(matchOf('pão de ló'), `!${attempt}`).value.outcome).toBe('hit');
});

it.each([
  ['_a_a', 'az', 'caça', null],
  ['_a_a', 'az', 'CAZA', 'z'],
  ['_a_a', 'ac', 'taça', 'c'],
  ['_a_a', 'a', 'aaça', 'a'],
  ['_ã_ __ ___', 'ax', 'pão-de-mex', 'x'],
])('on %s after %s, the letter ruled out in %s is %s', (mask, guessed, attempt, letter) => {
  expect(ruledOutLetter([...mask], [...guessed], attempt)).toBe(letter);
});
