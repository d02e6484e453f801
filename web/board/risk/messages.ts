import { number } from '../../core/format.ts';

export const riskLabel = 'Qual é a palavra?';
export const riskConfirm = 'Arriscar';
export const riskForPoints = (points: number): string =>
  `Se acertar, você ganha ${number(points)} pontos. Se errar, a partida acaba.`;
export const riskWord = 'Se acertar, você ganha. Se errar, perde esta palavra na hora.';
export const doesNotFit =
  'Essa palavra não cabe nas letras à mostra. Confira o que você digitou: nada foi perdido.';
