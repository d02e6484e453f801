import { describe, expect, it } from 'vitest';
import { answersIn, expectTranscript, forca, printedIn } from './process.ts';
import {
  board,
  gameOf,
  invalidOption,
  levelMenu,
  mainMenu,
  newMatchMenu,
  PAUSE,
  QUIT,
  ranking,
  startSolo,
} from './screens.ts';

const OPENING = `Letras já utilizadas:
Palavra: _ _ _ _
Entre uma letra (0 para sair). 5 tentativas restantes.
> «a»
Boa! A letra 'a' existe na palavra :)
Letras já utilizadas: a
Palavra: _ a _ a
Entre uma letra (0 para sair). 5 tentativas restantes.
> «z»
A letra 'z' não existe na palavra :(`;

const LOSS = `${OPENING}
${board('a z', '_ a _ a', 4, 'e')}
A letra 'e' não existe na palavra :(
${board('a z e', '_ a _ a', 3, 'f')}
A letra 'f' não existe na palavra :(
${board('a z e f', '_ a _ a', 2, 'g')}
A letra 'g' não existe na palavra :(
Letras já utilizadas: a z e f g
Palavra: _ a _ a
Entre uma letra (0 para sair). 1 tentativa restante.
> «e»
Letra 'e' já utilizada. Tente outra.
Entre uma letra (0 para sair). 1 tentativa restante.
> «x»
Letra 'x' não existe na palavra :(
Jogo encerrado. Você perdeu. A palavra era 'casa'.
Pressione enter para continuar...«»`;

const WIN = `${board('', '_ _ _ _', 5, 'a')}
Boa! A letra 'a' existe na palavra :)
${board('a', '_ a _ a', 5, 'c')}
Boa! A letra 'c' existe na palavra :)
Letras já utilizadas: a c
Palavra: c a _ a
Entre uma letra (0 para sair). 5 tentativas restantes.
> «casa»
Oi? Isso não é uma letra.
Entre uma letra (0 para sair). 5 tentativas restantes.
> «s»
Boa! A letra 's' existe na palavra :)
Parabéns! Você ganhou. A palavra era 'casa'.
Pressione enter para continuar...«»`;

const RECORD = `É um novo recorde! Você está na posição nº1 do ranking.
Qual o seu nome?
> «Eduardo»`;

const DUEL = `${mainMenu('1')}
${newMatchMenu('2')}
Entre com a palavra a ser utilizada nesta partida.`;

const leave = (answer) =>
  `${board('a z', '_ a _ a', 4, '0')}\nDeseja salvar esta partida (S/N)?\n> «${answer}»`;

const SOLO = ['1', '1', 'F'];
const linesOf = ({ stdout }, pattern) => stdout.split('\n').filter((line) => pattern.test(line));

describe('the menus', () => {
  it('refuse an invalid option, the hidden one included', () =>
    expectTranscript(gameOf('casa'), mainMenu('5'), ...['2', '', '11', 'um', '4'].map(invalidOption)));

  it('go back from a new match', () =>
    expectTranscript(gameOf('casa'), mainMenu('1'), newMatchMenu('4'), invalidOption('3'), QUIT));

  it('give three tries on the hard level, and take its letter in either case', () =>
    expectTranscript(
      gameOf('casa,facil', 'chistoso,dificil'),
      mainMenu('1'),
      newMatchMenu('1'),
      levelMenu('1'),
      invalidOption('d'),
      board('', '_ _ _ _ _ _ _ _', 3, '0'),
      'Deseja salvar esta partida (S/N)?\n> «n»',
      QUIT,
    ));

  it('do not offer a level that the list lacks', async () => {
    const { stdout } = await forca(gameOf('casa,facil'), ['1', '1', 'D']);
    expect(stdout).toContain('---\nF- FÁCIL\nOPÇÃO DESEJADA: \nDESCULPE, A OPÇÃO DIGITADA É INVÁLIDA.');
  });

  it('show the empty ranking', () =>
    expectTranscript(gameOf('casa'), mainMenu('3'), ranking('Nenhum registro a exibir.'), QUIT));
});

describe('one player', () => {
  it('loses on the fifth miss, and zero is no record', () =>
    expectTranscript(gameOf('casa'), startSolo('F'), LOSS, QUIT));

  it('wins the last word, names the record and finds it after a restart', async () => {
    const game = gameOf('casa,,Moradia,Onde se mora');
    await expectTranscript(
      game,
      startSolo('F'),
      WIN,
      RECORD,
      mainMenu('3'),
      ranking('#01 Eduardo 1500'),
      QUIT,
    );
    await expectTranscript(game, mainMenu('3'), ranking('#01 Eduardo 1500'), QUIT);
  });

  it('reads CRLF the same', async () => {
    const transcript = [startSolo('F'), WIN, RECORD, QUIT].join('\n');
    const { stdout } = await forca(
      gameOf('casa'),
      answersIn(transcript).map((answer) => `${answer}\r`),
    );
    expect(stdout).toBe(printedIn(transcript));
  });

  it('takes only a lower-case letter from a to z', async () => {
    const refused = ['A', 'ã', 'ç', '1', '', 'ab', '?', '!casa', '\u001b[2J'];
    const run = await forca(gameOf('casa'), [...SOLO, ...refused]);
    expect(linesOf(run, /^Oi\? Isso não é uma letra\.$/)).toHaveLength(refused.length);
    expect(new Set(linesOf(run, /^Entre/))).toEqual(
      new Set(['Entre uma letra (0 para sair). 5 tentativas restantes.']),
    );
  });

  it('shows accents and separators as the word has them', async () => {
    const run = await forca(gameOf('pão-de-ló'), [...SOLO, 'o', 'a']);
    expect(linesOf(run, /^Palavra/).at(-1)).toBe('Palavra: _ ã o - _ _ - _ ó');
  });

  it('draws each word once, with fresh tries, and adds up the score', async () => {
    const round = ['z', 'a', 'm', 'o', 'r', ''];
    const run = await forca(gameOf('amor', 'roma', 'ramo'), [
      '1',
      '1',
      'D',
      ...round,
      ...round,
      ...round,
      'Ana',
      '3',
      '',
    ]);
    expect(
      linesOf(run, /^Parabéns/)
        .map((line) => line.split("'")[1])
        .sort(),
    ).toEqual(['amor', 'ramo', 'roma']);
    expect(linesOf(run, /^#/)).toEqual(['#01 Ana 6600']);
  });

  it('is asked for a name after a loss too, until the name will do', async () => {
    const { stdout } = await forca(gameOf('amor', 'roma'), [
      ...SOLO,
      ...'amor',
      '',
      ...'vwxyz',
      '',
      ' ',
      'A\u001b[2J',
      '<b>Ana</b>',
      '3',
    ]);
    expect(stdout).toContain(
      printedIn(`${PAUSE}
É um novo recorde! Você está na posição nº1 do ranking.
Qual o seu nome?
> «»
O nome não pode ficar em branco.
Qual o seu nome?
> «»
O nome não pode ter caracteres de controle.
Qual o seu nome?`),
    );
    expect(stdout).toContain('\n#01 <b>Ana</b> 1500\n');
  });

  it('ranks ten by score, then by arrival, and asks no name of the eleventh', async () => {
    const match = (misses, ...name) => [...SOLO, ...misses, ...'cas', '', ...name];
    const ties = Array.from({ length: 8 }, (_, index) => `J${index + 1}`);
    const run = await forca(gameOf('casa'), [
      ...match('xy', 'Huguinho'),
      ...ties.flatMap((name) => match('x', name)),
      ...match('', '=1+1'),
      ...match('xy'),
      '3',
    ]);
    expect(
      linesOf(run, /novo recorde/)
        .map((line) => line.match(/nº(\d+)/)[1])
        .join(' '),
    ).toBe('1 1 2 3 4 5 6 7 8 1');
    expect(linesOf(run, /^#/)).toEqual([
      '#01 =1+1 1500',
      ...ties.map((name, index) => `#0${index + 2} ${name} 1400`),
      '#10 Huguinho 1300',
    ]);
  });
});

describe('saving', () => {
  it('keeps the match on S, continues it at the same point, and deletes it on N', async () => {
    const game = gameOf('casa');
    await expectTranscript(game, startSolo('F'), OPENING, leave('S'), mainMenu('4', { saved: true }));
    await expectTranscript(game, mainMenu('2', { saved: true }), leave('N'), QUIT);
  });

  it('asks again after an answer that is neither', () =>
    expectTranscript(
      gameOf('casa'),
      startSolo('F'),
      OPENING,
      leave('nunca mais'),
      'DESCULPE, A OPÇÃO DIGITADA É INVÁLIDA.\nDeseja salvar esta partida (S/N)?\n> «sim»',
      mainMenu('4', { saved: true }),
    ));

  it('deletes only the match being left', async () => {
    const game = gameOf('casa');
    await forca(game, [...SOLO, 'a', 'z', '0', 'S', ...SOLO, '0', 'N']);
    await expectTranscript(game, mainMenu('2', { saved: true }), leave('N'), QUIT);
  });

  it('keeps the score and the words drawn when left between two words', async () => {
    const game = gameOf('amor', 'roma');
    const before = await forca(game, [...SOLO, ...'amor']);
    const after = await forca(game, ['2', 'z', ...'amor', '', 'Ana', '3']);
    expect(new Set([before, after].flatMap((run) => linesOf(run, /^Parabéns/))).size).toBe(2);
    expect(linesOf(after, /^#/)).toEqual(['#01 Ana 2900']);
  });
});

describe('two players', () => {
  it('win with no next word and no record', () =>
    expectTranscript(gameOf('trem'), DUEL, '> «casa»', WIN, QUIT));

  it('lose on the fifth miss', () => expectTranscript(gameOf('trem'), DUEL, '> «casa»', LOSS, QUIT));

  it('are told why a word is refused, and leave without saving', () =>
    expectTranscript(
      gameOf('trem'),
      DUEL,
      '> «ISO9000»',
      "A palavra só pode ter letras, espaços e - ' ? ! . , (sem números nem símbolos).",
      'Entre com a palavra a ser utilizada nesta partida.\n> «pão de ló»',
      board('', '_ _ _   _ _   _ _', 5, '0'),
      QUIT,
    ));
});
