import { count } from '../../core/format.ts';

export const streak = (days: number): string => `Sequência: ${count(days, 'dia')}`;
export const nextDaily = 'Próxima palavra em';
export const newDaily = 'Jogar a palavra de hoje';
export const dailyShare = (date: string, won: boolean, misses: number, squares: string): string =>
  `Jogo da Forca, palavra do dia ${date.slice(8)}/${date.slice(5, 7)}\n${
    won ? `Acertei ${misses ? `com ${count(misses, 'erro')}` : 'sem errar'}!` : 'Não acertei. E você?'
  }\n${squares}`;
