import { describe, expect, it } from 'vitest';
import { expectTranscript, forca } from './process.ts';
import { gameOf, PAUSE, QUIT, startSolo } from './screens.ts';

const withClues = (row = 'casa,,Moradia,Onde se mora') => [...gameOf(row), '--dicas'];
const RISK = 'Digite ! e a palavra para arriscar tudo: se errar, você perde.';

describe('--dicas', () => {
  it('shows the theme, sells the clue for a try, and wins by a risk', () =>
    expectTranscript(
      withClues(),
      startSolo('F'),
      `Tema: Moradia
Letras já utilizadas:
Palavra: _ _ _ _
Digite ? para ver a dica, por 1 tentativa.
${RISK}
Entre uma letra (0 para sair). 5 tentativas restantes.
> «?»
Tema: Moradia
Dica: Onde se mora
Letras já utilizadas:
Palavra: _ _ _ _
${RISK}
Entre uma letra (0 para sair). 4 tentativas restantes.
> «!casas»
Essa palavra não cabe nas letras à mostra. Confira o que você digitou.
Entre uma letra (0 para sair). 4 tentativas restantes.
> «! CASA»
Parabéns! Você ganhou. A palavra era 'casa'.
Dica: Onde se mora
${PAUSE}
Você fez 1400 pontos. A sua melhor marca no nível fácil é 1400.
É um novo recorde! Você está na posição nº1 do ranking.
Qual o seu nome?
> «Ana»`,
      QUIT,
    ));

  it('loses the word by a wrong risk, and then gives the clue', async () => {
    const { stdout } = await forca(withClues(), ['1', '1', 'F', '!mesa']);
    expect(stdout).toContain(
      "Não é essa a palavra :(\nJogo encerrado. Você perdeu. A palavra era 'casa'.\nDica: Onde se mora\n",
    );
  });

  it('stops a risked word that holds a letter already struck out, at no cost', async () => {
    const { stdout } = await forca(withClues(), ['1', '1', 'F', 'z', '!caza', '!casa']);
    expect(stdout).toContain(
      "A letra 'z' não está aí. Confira o que você digitou: nada foi perdido.\nEntre uma letra (0 para sair). 4 tentativas",
    );
    expect(stdout).toContain('Parabéns!');
  });

  it('stops a found letter in a place where it is not, without saying that the word lacks it', async () => {
    const { stdout } = await forca(withClues(), ['1', '1', 'F', 's', '!sasa']);
    expect(stdout).toContain(
      "A letra 's' não está aí. Confira o que você digitou: nada foi perdido.\nEntre uma letra (0 para sair). 5 tentativas",
    );
  });

  it('takes a word without its ! for a typo, not a risk', async () => {
    const { stdout } = await forca(withClues(), ['1', '1', 'F', 'mesa']);
    expect(stdout).toContain('Oi? Isso não é uma letra.\nEntre uma letra (0 para sair). 5 tentativas');
  });

  it('warns of the last chance for the clue, and refuses it on the last try', async () => {
    const { stdout } = await forca(withClues(), ['1', '1', 'D', 'x', 'y', '?']);
    expect(stdout).toContain(
      `É a última chance de pedi-la.\n${RISK}\nEntre uma letra (0 para sair). 2 tentativas`,
    );
    expect(stdout).toContain(
      'Não é possível pedir a dica na última tentativa.\nEntre uma letra (0 para sair). 1 tentativa',
    );
    expect(stdout).not.toContain('Onde se mora');
  });

  it('offers no theme or clue that the list lacks', async () => {
    const { stdout } = await forca(withClues('casa'), ['1', '1', 'F', '?']);
    expect(stdout).not.toMatch(/Tema:|Digite \?/);
    expect(stdout).toContain('Esta palavra não tem dica.\nEntre uma letra (0 para sair). 5 tentativas');
  });

  it('lets the first of two players write the clue', async () => {
    const { stdout } = await forca(withClues(), ['1', '2', 'trem', 'Anda nos trilhos', '?']);
    expect(stdout).toContain('> \nDica: Anda nos trilhos\nLetras já utilizadas:');
  });
});
