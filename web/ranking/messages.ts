import { count } from '../core/format.ts';

export const ranking = 'Ranking';
export const boards = { all: 'Geral', 'week-easy': 'Semana: fácil', 'week-hard': 'Semana: difícil' };
export const noEntries = 'Nenhum registro a exibir.';
export const weekNote = 'O ranking da semana recomeça toda segunda-feira.';
export const words = (words: number): string => count(words, 'palavra');
export const you = 'você';
