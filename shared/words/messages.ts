import { LIMITS } from '../limits.ts';

const EXCERPT_CHARACTERS = 40;

/** Replaces whatever could move a terminal's cursor or reverse the text around it. */
export const printable = (text: string): string =>
  text.replace(/[\p{Cc}\p{Cs}\p{Bidi_Control}\p{Zl}\p{Zp}]/gu, '\ufffd');

function quote(text: string): string {
  const excerpt = text.length > EXCERPT_CHARACTERS ? `${text.slice(0, EXCERPT_CHARACTERS)}…` : text;
  return `“${printable(excerpt.replace(/\s+/g, ' '))}”`;
}

const HEADER = 'palavra, dificuldade, tema, dica';
const MAX_WORDS = String(LIMITS.wordFileWords).replace(/\B(?=\d{3}$)/, '.');

export const PROBLEMS = {
  notText:
    'O arquivo não é um texto simples: pode ser uma planilha ou um documento. Salve a lista como “CSV UTF-8”.',
  tooLarge: `A lista pode ter até ${LIMITS.wordFileBytes / 2 ** 20} MB.`,
  tooManyWords: `A lista pode ter até ${MAX_WORDS} palavras.`,
  empty: 'A lista não tem nenhuma palavra.',
  openQuote: 'Há aspas que abrem e não fecham.',
  noWordColumn: `O cabeçalho não tem a coluna “palavra”. As colunas são: ${HEADER}.`,
  unknownOrder: `Não dá para saber o que há em cada coluna. Ponha na primeira linha os nomes delas: ${HEADER}.`,
  aboveHeader: 'Esta linha está acima do cabeçalho. Mova-a para baixo dele ou apague-a.',
  noWord: 'Falta a palavra.',
  repeatedColumn: (heading: string) => `A coluna ${quote(heading)} repete outra do cabeçalho.`,
  badWord: (word: string, reason: string) => `${quote(word)}: ${reason}`,
  badLevel: (level: string) => `A dificuldade ${quote(level)} não existe. Use “fácil” ou “difícil”.`,
  severalLines: (cell: string) =>
    `${quote(cell)} ocupa mais de uma linha na célula. Use uma palavra por célula.`,
  mixedSeparators: (cell: string) =>
    `${quote(cell)} parece trazer a palavra e a dica juntas. Use o mesmo separador em todas as linhas.`,
  extraCell: (cell: string) =>
    `Sobrou ${quote(cell)}. Use uma palavra por linha, ponha entre aspas a dica que tiver vírgula ` +
    `ou dê nome às colunas na primeira linha (${HEADER}).`,
  conflict: (word: string, line: number) =>
    `${quote(word)} já está na linha ${line}, com outra grafia, dificuldade, tema ou dica. Deixe só uma.`,
} as const;

export const NOTES = {
  repeatedHeader: 'O cabeçalho aparece de novo e foi ignorado.',
  title: (text: string) => `${quote(text)} foi lido como título e ficou de fora.`,
  maybeTitle: (text: string) => `${quote(text)} foi lido como palavra. Se for um título, apague a linha.`,
  maybeTwo: (text: string) =>
    `${quote(text)} foi lido como uma só palavra. Se forem duas, separe-as com vírgula.`,
  maybeWords: (text: string) =>
    `${quote(text)} foi lido como dica. Se forem palavras, escreva uma por linha.`,
  loneHeading: (text: string) =>
    `${quote(text)} foi lido como cabeçalho. Para jogar com essa palavra, repita-a em outra linha.`,
  unknownColumn: (heading: string) => `A coluna ${quote(heading)} ficou de fora. São lidas: ${HEADER}.`,
  assumedOrder: `Sem cabeçalho, as colunas foram lidas nesta ordem: ${HEADER}.`,
  assumedClues: 'O que vem depois da vírgula foi lido como dica, não como outra palavra.',
  maybeSwapped: 'A primeira coluna foi lida como palavra e a segunda, como dica. Confira a ordem.',
  assumedWords: 'Os dois itens foram lidos como palavras. Para dar uma dica, escreva “palavra: dica”.',
  repeat: (word: string, line: number) => `${quote(word)} já está na linha ${line} e entra uma vez só.`,
} as const;
