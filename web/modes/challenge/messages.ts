import { count } from '../../core/format.ts';

export const finished = (won: number, total: number): string =>
  `Você acertou ${won} de ${count(total, 'palavra')}.`;
export const challengeBack = 'Desafiar de volta';
export const nextPlayer = 'Passar a vez a outra pessoa';
export const practiseLost = 'Treinar as que errei';
export const recap = 'As suas palavras';
export const recapMarks = { won: ', acertou.', lost: ', errou.' };
