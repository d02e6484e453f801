import { dayAndMonth } from '../../core/dates.ts';
import { count } from '../../core/format.ts';

export const streak = (days: number): string => `Sequência: ${count(days, 'dia')}`;
export const nextDaily = 'Próxima palavra em';
export const newDaily = 'Jogar a palavra de hoje';
export const dailyShare = (date: string, won: boolean, misses: number, squares: string): string =>
  `Jogo da Forca, palavra do dia ${dayAndMonth(date)}\n${
    won ? `Acertei ${misses ? `com ${count(misses, 'erro')}` : 'sem errar'}!` : 'Não acertei. E você?'
  }\n${squares}`;

export const unfinishedDay = {
  warning:
    'A palavra de ontem ficou pela metade. Termine-a antes da de hoje para que ela conte na sua sequência.',
  resume: 'Terminar a de ontem',
  goOn: 'Ir para a de hoje',
};
