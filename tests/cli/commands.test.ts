import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import manifest from '../../package.json' with { type: 'json' };
import { scratchFolder, wordFile } from '../support/scratch.ts';
import { expectTranscript, failure, forca } from './process.ts';

describe('the arguments', () => {
  it('give the version', async () => {
    expect(await forca(['--version'])).toEqual({ status: 0, stdout: `${manifest.version}\n`, stderr: '' });
  });

  it.each(['', 'serve', 'key', 'desafio', 'words check'])(
    'give the help of forca %s, in Portuguese',
    async (command) => {
      const { status, stdout } = await forca([...command.split(' ').filter(Boolean), '--help']);
      expect(status).toBe(0);
      expect(stdout).toContain(`Uso: forca ${command}`);
      expect(stdout).not.toMatch(/usage|options|command|arguments|default|display/i);
    },
  );

  it.each([
    ['--dica', "A opção '--dica' não existe. Veja as opções com --help."],
    ['jogar', 'Comando desconhecido ou argumentos demais. Veja o uso com --help.'],
    ['words ver', "O comando 'ver' não existe. Veja os comandos com --help."],
    ['words check', "Falta o argumento 'FILE'."],
    ['--data', "Falta o valor da opção '--data <DIR>'."],
    ['--data=', "O valor '' não serve para '--data <DIR>'. Ele não pode ficar em branco."],
    ['--tentativas 4', "O valor '4' não serve para '--tentativas <N>'. Use um destes: 3, 5, 6."],
    [
      '--server forca',
      "O valor 'forca' não serve para '--server <URL>'. Use o endereço completo do site, com https:// ou http://.",
    ],
    [
      '--words a.csv --server http://127.0.0.1:0',
      "A opção '--words <FILE>' não pode ser usada com '--server <URL>'.",
    ],
    ['--dicas serve', "A opção '--dicas' não vale para o comando 'serve'."],
  ])('refuse %s in one line', async (args, line) => {
    expect(await forca(args.split(' '))).toEqual(failure(line));
  });
});

describe('forca desafio', () => {
  it('prints the data after each guess, and the win', () =>
    expectTranscript(
      ['desafio', 'bala'],
      `Aguardando chute: «b»
{ letrasChutadas: [ 'b' ], vidas: 6, palavra: [ 'b', '_', '_', '_' ] }
Aguardando chute: «la»
{ letrasChutadas: [ 'b' ], vidas: 6, palavra: [ 'b', '_', '_', '_' ] }
Aguardando chute: «A»
{ letrasChutadas: [ 'b', 'a' ], vidas: 6, palavra: [ 'b', 'a', '_', 'a' ] }
Aguardando chute: «l»
{ letrasChutadas: [ 'b', 'a', 'l' ], vidas: 6, palavra: [ 'b', 'a', 'l', 'a' ] }
você ganhou`,
    ));

  it('ends with the loss', async () => {
    expect((await forca(['desafio', 'bala'], [...'uvwxyz'])).stdout).toMatch(/vidas: 0, .*\nvocê perdeu\n$/);
  });

  it('draws a word when given none', async () => {
    const { stdout } = await forca(['desafio', '--words', wordFile('trem')], [...'trem']);
    expect(stdout).toMatch(/você ganhou\n$/);
  });

  it('gives no verdict when the input ends first', async () => {
    expect(await forca(['desafio'])).toEqual({ status: 0, stdout: 'Aguardando chute: \n', stderr: '' });
  });

  it('refuses a word that cannot be played', async () => {
    expect(await forca(['desafio', 'x'])).toEqual(failure('A palavra precisa ter pelo menos 2 letras.'));
  });
});

describe('a word file', () => {
  const BAD_ROWS = ['gato', 'R2D2', 'rato,medio'];
  const problemsOf = (path) => `Não foi possível usar a lista de palavras ${path}:
  linha 3: “R2D2”: A palavra só pode ter letras, espaços e - ' ? ! . , (sem números nem símbolos).
  linha 4: A dificuldade “medio” não existe. Use “fácil” ou “difícil”.`;
  const REPEAT = 'Aviso: linha 3: “gato” já está na linha 2 e entra uma vez só.\n';

  it('is printed as understood by forca words check', async () => {
    const path = wordFile('gato', 'gato', 'pão de ló,FÁCIL,Comidas,"Bolo leve, fofo"');
    expect(await forca(['words', 'check', path])).toEqual({
      status: 0,
      stdout: `linha  palavra    dificuldade  tema     dica
2      gato       ambas        -        -
4      pão de ló  fácil        Comidas  Bolo leve, fofo

2 palavras: 2 no nível fácil, 1 no difícil, 1 com dica; 1 tema.
`,
      stderr: REPEAT,
    });
  });

  it('is said to lack a level', async () => {
    const { stdout } = await forca(['words', 'check', wordFile('gato,facil')]);
    expect(stdout).toContain('O jogo não vai oferecer o nível difícil.');
  });

  it('fails the check with every problem', async () => {
    const path = wordFile(...BAD_ROWS);
    expect(await forca(['words', 'check', path])).toMatchObject({
      status: 1,
      stderr: `${problemsOf(path)}\n`,
    });
  });

  it.each([[[]], [['serve', '--port', '0']]])(
    'stops forca %j with every problem, before any data is made',
    async (command) => {
      const path = wordFile(...BAD_ROWS);
      const data = join(scratchFolder(), 'data');
      expect(await forca([...command, '--words', path, '--data', data])).toEqual(failure(problemsOf(path)));
      expect(existsSync(data)).toBe(false);
    },
  );

  it("has its notes printed apart from the game's lines", async () => {
    const { stdout, stderr } = await forca(['--words', wordFile('gato', 'gato')], ['4']);
    expect(stderr).toBe(REPEAT);
    expect(stdout).toMatch(/^-+\nJOGO DA FORCA/);
  });
});
