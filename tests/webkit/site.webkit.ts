import { expect, onTestFinished, test } from 'vitest';
import { loadThemes } from '../../functions/words/files.ts';
import { readWordText } from '../../shared/words/read.ts';
import { PHONE } from '../web/actions.ts';
import { hostSite } from '../web/hosting.ts';
import { click, see, spokenWord, type } from './actions.ts';
import { openWebKit } from './browser.ts';

const KEYS = [...'ABCDEFGHIJKLMNOPQRSTUVWXYZ'].map((letter) => `Letra ${letter}`);

/** Hosts the site with these rows as its list, and goes from its menu to an easy solo board. */
async function startSolo(rows) {
  const { words, problems } = readWordText(['palavra,dificuldade,tema,dica', ...rows].join('\n'));
  expect(problems).toEqual([]);
  const site = await hostSite(words);
  onTestFinished(site.close);
  const browser = await openWebKit(site.url, PHONE);
  for (const label of ['Iniciar nova partida', 'Um jogador', 'Fácil']) await click(browser, label);
  await see(browser, '5 tentativas restantes');
  return browser;
}

/** Runs in the page. A button that is not there at all counts as off the screen. */
function measure(labels) {
  const isOnScreen = (label) =>
    [...document.querySelectorAll('button')]
      .filter((button) => (button.ariaLabel ?? button.textContent).startsWith(label))
      .map((button) => button.getBoundingClientRect())
      .some(
        (box) =>
          box.width && box.left >= 0 && box.top >= 0 && box.right <= innerWidth && box.bottom <= innerHeight,
      );
  const { scrollWidth, scrollHeight } = document.documentElement;
  return {
    viewport: { width: innerWidth, height: innerHeight },
    overflow: { x: scrollWidth - innerWidth, y: scrollHeight - innerHeight },
    offScreen: labels.filter((label) => !isOnScreen(label)),
  };
}

/** Not polled: a board that fits only after a later layout is the very fault being looked for. */
async function expectFit(browser, board, buttons) {
  expect
    .soft(await browser.executeScript(measure, [...KEYS, ...buttons]), board)
    .toEqual({ viewport: PHONE, overflow: { x: 0, y: 0 }, offScreen: [] });
}

test('a solo match, from the menu through a reload to a named record in the ranking', async () => {
  // Either may be drawn first: the same letters win both, and the same letters lose both.
  const browser = await startSolo(['casa,facil,Coisas,Onde se mora', 'saca,facil,Coisas,Leva café']);
  await expectFit(browser, 'a fresh board', ['Pedir dica', 'Arriscar a palavra']);
  await click(browser, 'Letra Z');
  await see(browser, '4 tentativas restantes');
  await click(browser, 'Letra C');
  await type(browser, 'as');
  await see(browser, 'Parabéns! Você ganhou.');
  await click(browser, 'Próxima palavra');
  await see(browser, 'Fase 2');
  await click(browser, 'Letra A');
  await type(browser, 'z');
  await see(browser, '4 tentativas restantes');

  await browser.navigate().refresh();
  await see(browser, 'Fase 2');
  await see(browser, '1.400 pontos');
  await see(browser, 'Letras já utilizadas: a z');
  expect(await spokenWord(browser)).toBe('Palavra com 4 letras: vazio, a, vazio, a');

  await click(browser, 'Letra K');
  await type(browser, 'wyx');
  await see(browser, 'É um novo recorde!');
  await click(browser, 'Qual o seu nome?');
  await type(browser, 'Eduardo');
  await click(browser, 'Salvar recorde');
  await see(browser, '#01 Eduardo (você)');
});

test("the board fits a phone with the built-in list's longest word, theme and clue", async () => {
  const [word, theme, clue] = ['word', 'theme', 'clue'].map((field) =>
    loadThemes()
      .map((entry) => entry[field])
      .reduce((a, b) => (b.length > a.length ? b : a)),
  );
  const browser = await startSolo([`${word},facil,${theme},"${clue}"`]);
  await expectFit(browser, 'a fresh board', ['Pedir dica', 'Arriscar a palavra']);

  // All but one letter and all but one try, which is as full as the board gets.
  const [, ...letters] = new Set(word.toLowerCase().normalize('NFD').match(/[a-z]/g));
  await type(browser, `${letters.join('')}kwy`);
  await see(browser, '2 tentativas restantes');
  await expectFit(browser, 'a played board', ['Pedir dica', 'Arriscar a palavra']);

  await click(browser, 'Pedir dica');
  await see(browser, clue);
  await see(browser, '1 tentativa restante');
  await expectFit(browser, 'a played board with its clue', ['Arriscar a palavra']);
});
