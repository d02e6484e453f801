import type { Mode } from '../../shared/engine/modes.ts';
import { count } from '../core/format.ts';
import { site } from '../core/site.ts';

// Names that several features show. Each feature keeps the rest of its text in its own messages.ts.

export const game = site.name;
export const mainMenu = 'Menu principal';
export const pageNotFound = 'Página não encontrada';
export const startNew = 'Iniciar nova partida';
export const album = 'Álbum';
export const challenges = 'Desafios';
export const more = 'Mais opções';
export const newMatch = 'Nova partida';
export const modes: Record<Mode, string> = {
  solo: 'Um jogador',
  duel: 'Dois jogadores',
  classic: 'Clássico',
  daily: 'Palavra do dia',
  challenge: 'Desafio',
};
export const levels = { easy: 'Fácil', hard: 'Difícil' };
export const phase = (round: number): string => `Fase ${round}`;
export const points = (score: number): string => count(score, 'ponto');
