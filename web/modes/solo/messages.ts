import type { Match, Places } from '../../../shared/api/client.ts';
import type { Difficulty } from '../../../shared/engine/modes.ts';
import type { Standing } from '../../../shared/engine/standing.ts';
import { LIMITS } from '../../../shared/limits.ts';
import { count, number } from '../../core/format.ts';
import { site } from '../../core/site.ts';
import { levels } from '../../ui/labels.ts';

export const record = 'É um novo recorde!';
export const weekRecord = 'Entre os dez da semana!';
export const personalRecord = 'É o seu recorde pessoal!';
export const noWordsLeft = 'As palavras acabaram: você acertou todas!';
export const place = ({ all, week }: Places): string =>
  `Você está na posição nº${all ?? week} do ranking${all ? '' : ' da semana'}.`;

export const total = 'Total:';
export const inWords = (words: number): string => `em ${count(words, 'palavra')}.`;
export const personalBest = (score: number): string => `Seu recorde pessoal: ${count(score, 'ponto')}.`;
export const onlyInRanking = (best: number): string =>
  `É recorde no ranking. O seu pessoal segue em ${number(best)}.`;
export const standing = ({ betterThan, among }: Standing): string =>
  betterThan > 0
    ? `Melhor que ${betterThan}% das ${number(among)} partidas da semana.`
    : `Ainda dá para subir entre as ${number(among)} partidas da semana.`;
export const toShare = ({ score, wordsWon, standing }: Match, level: Difficulty): string =>
  `${site.name}: fiz ${count(score, 'ponto')} no ${levels[level].toLowerCase()}, ${inWords(wordsWon)}\n${
    standing?.betterThan ? `Melhor que ${standing.betterThan}% das partidas da semana. ` : ''
  }E você?`;

export const askName = 'Qual o seu nome?';
export const nameIsPublic = 'Todos vão ver: prefira um apelido.';
export const saveRecord = 'Salvar recorde';
export const overtaken = 'Que pena: outra partida ficou com o seu lugar no ranking.';
export const seeRanking = 'Ver o ranking';

export const saveLimit = {
  warning: `Você já tem ${LIMITS.savedMatches} partidas salvas, que é o máximo. Começar outra apaga a de menor pontuação.`,
  resume: 'Continuar essa partida',
  goOn: 'Apagar essa e começar outra',
};
