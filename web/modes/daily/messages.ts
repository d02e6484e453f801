import type { DaySummary, Stats } from '../../../shared/api/client.ts';
import type { RoundView } from '../../../shared/engine/view.ts';
import { count, dayAndMonth, number } from '../../core/format.ts';
import { site } from '../../core/site.ts';

const TODAY = {
  unplayed: 'Tem palavra nova',
  playing: 'Você parou no meio',
  won: 'Feita hoje ✓',
  lost: 'Feita hoje. Amanhã tem outra',
};

export const dailyStatus = ({ today, streak }: Stats['daily']): string =>
  streak > 0 ? `${TODAY[today]} · Sequência: ${count(streak, 'dia')}` : TODAY[today];

export const streak = (days: number): string => `Sequência: ${count(days, 'dia')}`;

export function aboutStreak({ streak, bestStreak, today }: Stats['daily']): string {
  if (streak === 0) return `Acerte ${today === 'lost' ? 'amanhã' : 'a de hoje'} para começar uma.`;
  if (streak < bestStreak) return `A sua melhor foi de ${count(bestStreak, 'dia')}.`;
  return streak === 1 ? 'Volte amanhã para aumentar.' : 'É a sua melhor sequência!';
}

export const pastDay = 'Um dia que já tinha passado não muda a sequência.';

export const everyone = ({ date, played, won }: DaySummary): string =>
  played > 1
    ? `${number(won)} de ${number(played)} pessoas ${won === 1 ? 'acertou' : 'acertaram'} em ${dayAndMonth(date)}`
    : `Por enquanto, só você jogou a palavra de ${dayAndMonth(date)}.`;
export const triesSpent = 'tentativas gastas';
export const column = (spent: number | null, value: number, isOwn: boolean): string =>
  `${spent === null ? 'Sem acertar' : `Com ${count(spent, 'tentativa gasta', 'tentativas gastas')}`}: ${number(value)}${isOwn ? ', com você' : ''}.`;

export const nextDaily = 'Próxima palavra em';
export const newDaily = 'Jogar a palavra de hoje';
export const otherDays = 'Outros dias';

export function toShare(date: string, { status, misses, clueShown }: RoundView): string {
  const spent = [misses.length > 0 && count(misses.length, 'erro'), clueShown && 'a dica'].filter(Boolean);
  const win = `Acertei ${spent.length > 0 ? `com ${spent.join(' e ')}` : 'sem errar'}!`;
  return `${site.name}, palavra do dia ${dayAndMonth(date)}\n${status === 'won' ? win : 'Não acertei. E você?'}`;
}

export const unfinishedDay = {
  warning:
    'A palavra de ontem ficou pela metade. Termine-a antes da de hoje para que ela conte na sua sequência.',
  resume: 'Terminar a de ontem',
  goOn: 'Ir para a de hoje',
};
