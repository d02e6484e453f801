import { count, number } from '../core/format.ts';

export const tagline = 'Adivinhe a palavra, letra por letra.';
export const menuOffline = 'Sem conexão. Ainda dá para jogar com dois jogadores.';
export const resume = 'Continuar partida';
export const otherSaves = (others: number): string =>
  `Mais ${count(others, 'partida salva', 'partidas salvas')}`;
export const unnamedRecord = (score: number): string =>
  `Seu recorde de ${number(score)} pontos está sem nome!`;
export const ranking = 'Ranking geral';
export const quit = 'Sair do jogo';
export const difficulty = 'Dificuldade';
export const levelHint = (tries: number, points: number): string =>
  `${tries} tentativas, ${number(points)} pontos ou mais por palavra`;
