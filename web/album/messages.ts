import { count, number } from '../core/format.ts';

export const total = (collected: number, words: number, pages: number): string =>
  `${number(collected)} de ${count(words, 'figurinha')}${
    pages > 0 ? `, ${count(pages, 'página completa', 'páginas completas')}` : ''
  }.`;
export const how =
  'Cada palavra que você acerta nos modos Um jogador, Clássico e Palavra do dia vira uma figurinha.';
export const missing = (words: number): string =>
  words === 0 ? 'Página completa!' : `${words === 1 ? 'Falta' : 'Faltam'} ${count(words, 'figurinha')}`;
export const start = 'Buscar a primeira';
export const hunt = 'Jogar as que faltam';
export const playAnyway = 'Jogar este tema';
export const noPage = 'O álbum não tem essa página.';
