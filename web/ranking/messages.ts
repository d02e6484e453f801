import { count } from '../core/format.ts';

export const ranking = 'Ranking';
export const boards = { all: 'Geral', 'week-easy': 'Semana: fácil', 'week-hard': 'Semana: difícil' };
export const noEntries = 'Nenhum registro a exibir.';
export const weekNote = 'Cada pessoa tem um lugar só, o da sua melhor partida. Recomeça toda segunda-feira.';
export const words = (words: number): string => count(words, 'palavra');
export const you = 'você';
export const yourBest = 'Sua melhor partida';
export const behind = (points: number): string =>
  points > 0 ? `a ${count(points, 'ponto')} do 10º lugar` : 'empatou com o 10º, que chegou antes';
export const notEntered = 'não foi salva neste ranking';
export const nameIt = 'Pôr o meu nome nela';
