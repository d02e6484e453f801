import type { MyDay } from '../../shared/api/client.ts';
import { dayInWords } from '../core/dates.ts';

export const noStats = 'Termine uma partida para ver seus números aqui.';
export const statLabels = {
  matches: 'Partidas',
  wordsWon: 'Palavras certas',
  easy: 'Recorde no fácil',
  hard: 'Recorde no difícil',
  played: 'Dias jogados',
  winRate: 'De acerto',
  streak: 'Sequência atual',
  bestStreak: 'Melhor sequência',
};
export const allMatches = 'Todas as partidas';
export const chart = 'Tentativas gastas';
export const chartCaption =
  'Em quantos dias você acertou gastando cada número de tentativas. O ✕ conta os dias sem acerto.';

export const calendar = 'Últimos 30 dias';
export const calendarHint =
  'Círculo: acertou. Riscado: não acertou. Toque em outro dia para jogar a palavra dele. Um dia que você deixou passar não volta para a sequência.';
export const weekdays = [...'DSTQQSS'];
const DAY_STATES = { unplayed: 'jogar', playing: 'continuar', won: 'acertou', lost: 'não acertou' };
export const day = (date: string, status: MyDay['status']): string =>
  `${dayInWords(date)}: ${DAY_STATES[status]}`;
export const month = (date: string): string => dayInWords(date).replace(/.* /, '').slice(0, 3);
export const percent = (part: number, whole: number): string => `${Math.round((100 * part) / (whole || 1))}%`;
