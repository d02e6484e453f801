import { LIMITS } from '../../../shared/limits.ts';
import { count } from '../../core/format.ts';

export const noWordsLeft = 'As palavras acabaram: você acertou todas!';
export const total = (score: number, words: number): string =>
  `Total: ${count(score, 'ponto')} em ${count(words, 'palavra')}.`;
export const personalBest = (score: number): string => `Seu recorde pessoal: ${count(score, 'ponto')}.`;
export const record = (place: number): string =>
  `É um novo recorde! Você está na posição nº${place} do ranking.`;
export const weekRecord = (place: number): string =>
  `É um novo recorde! Você está na posição nº${place} do ranking da semana.`;
export const askName = 'Qual o seu nome?';
export const nameIsPublic = 'Todos vão ver: prefira um apelido.';
export const saveRecord = 'Salvar recorde';
export const seeRanking = 'Ver o ranking';
export const playAgain = 'Jogar de novo';

export const saveLimit = {
  warning: `Você já tem ${LIMITS.savedMatches} partidas salvas, que é o máximo. Começar outra apaga a de menor pontuação.`,
  resume: 'Continuar essa partida',
  goOn: 'Apagar essa e começar outra',
};
