import { number } from '../core/format.ts';

export const play = 'Jogar';
export const dailyHint = 'Uma por dia, igual para todos';
export const ranking = 'Ranking geral';
export const quit = 'Sair do jogo';
export const difficulty = 'Dificuldade';
export const levelHint = (tries: number, points: number): string =>
  `${tries} tentativas, ${number(points)} pontos ou mais por palavra`;
