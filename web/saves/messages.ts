import { count, number } from '../core/format.ts';

export const askSave = 'Deseja salvar esta partida?';
export const yes = 'Sim';
export const no = 'Não';
export const saves = 'Partidas salvas';
export const noSaves = 'Nenhuma partida salva.';
export const offline = (canPractise: boolean): string =>
  `Sem conexão. Ainda dá para ${canPractise ? 'treinar e ' : ''}jogar com dois jogadores.`;
export const resume = 'Continuar partida';
export const otherSaves = (others: number): string =>
  `Mais ${count(others, 'partida salva', 'partidas salvas')}`;
export const unnamedRecord = (score: number): string =>
  `Seu recorde de ${number(score)} pontos está sem nome!`;
