import { LIMITS } from '../../shared/limits.ts';
import { count, number } from '../core/format.ts';

const excerpt = (cells: readonly string[]): string => {
  const joined = cells.join(', ');
  return `“${joined.length > 60 ? `${joined.slice(0, 60)}…` : joined}”`;
};

export const list = 'Lista de palavras';
export const listHint = 'Cole aqui uma lista ou células de uma planilha, ou escreva direto na tabela.';
export const listExample = 'girassol; Flor que acompanha o sol\nborboleta';
export const addToTable = 'Pôr na tabela';
export const pickFile = 'Abrir um arquivo';
export const fromTheme = 'Usar um tema do jogo';

export const theme = 'Tema';
export const level = 'Palavras';
export const levels = [
  ['easy', 'Fáceis'],
  ['hard', 'Difíceis'],
  [null, 'Todas'],
] as const;
export const howMany = 'Quantas';
export const noSuchWords = 'Este tema não tem mais palavras nessa dificuldade.';

export const whichIsWhich = 'O que é cada coisa?';
export const skipFirst = (cells: readonly string[]): string => `${excerpt(cells)} é um título ou cabeçalho`;
export const column = (sample: readonly string[]): string => `Coluna com ${excerpt(sample)}`;
export const roles = [
  ['word', 'Palavras'],
  ['clue', 'Dicas'],
  ['ignored', 'Deixar de fora'],
] as const;
export const wholeLines = 'As vírgulas fazem parte das frases';
export const noWordColumn = 'Diga qual coluna tem as palavras.';

export const joinOrReplace = 'Juntar ou substituir?';
export const alreadyTyped = (typed: number, read: number): string =>
  `A tabela já tem ${count(typed, 'palavra')}, e o arquivo tem ${number(read)}.`;
export const join = 'Juntar';
export const replace = 'Substituir';
export const tooManyWords = (words: number): string =>
  `Um desafio pode ter até ${LIMITS.challengeWords} palavras, e este ficaria com ${number(words)}. Divida a lista.`;
export const leftOut = (words: readonly string[]): string =>
  `${words
    .slice(0, 5)
    .map((word) => excerpt([word]))
    .join(
      ', ',
    )}${words.length > 5 ? ` e mais ${words.length - 5}` : ''} ${words.length > 1 ? 'ficaram' : 'ficou'} de fora: a tabela já tem palavra com as mesmas letras.`;
export const moreNotes = (notes: number): string => `E mais ${count(notes, 'aviso')} como estes.`;

export const headings = { word: 'Palavra', clue: 'Dica' };
export const placeholders = { word: 'palavra', clue: 'dica (opcional)' };
export const cell = (cell: 'word' | 'clue', row: number): string => `${headings[cell]} ${row}`;
export const removeRow = (row: number): string => `Apagar a linha ${row}`;
export const summary = (words: number, problems: number): string =>
  count(words, 'palavra') + (problems ? ` e ${count(problems, 'problema')} para corrigir:` : '');
export const goToRow = (row: number): string => `linha ${row}`;
export const repeats = (row: number): string => `A linha ${row} já tem estas letras.`;
export const wordAndClue = 'Parece haver uma palavra e uma dica aqui. Ponha a dica na casa dela.';
