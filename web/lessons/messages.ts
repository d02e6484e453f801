import { count } from '../core/format.ts';

export const freeClues = 'Dica à mostra desde o começo, de graça';
export const gentle = 'Desenho de balões, sem forca';

export const review = 'Revisão';
export const reviewed = (won: number, total: number): string => `Desta vez você acertou ${won} de ${total}.`;
export const reviewAgain = 'Treinar de novo';

export const aboutProjector =
  'A turma toda joga em uma tela só. Nada fica registrado, e o jogo segue se a internet cair.';
export const listSummary = (title: string, words: number): string =>
  `${title || 'A sua lista'}: ${count(words, 'palavra')}`;
export const ownList = 'Usar uma lista minha';
export const resume = 'Voltar ao jogo que ficou pela metade';
export const teams = 'Times (cada letra descoberta vale 1 ponto)';
export const teamCounts = [
  [0, 'Sem times'],
  [2, '2'],
  [3, '3'],
  [4, '4'],
] as const;
export const begin = 'Começar';
export const reveal = 'Revelar';
export const skip = 'Pular';

const TEAMS = ['Azul', 'Amarelo', 'Verde', 'Rosa'];
export const team = (team: number): string => TEAMS[team] ?? '';
export const turnOf = (turn: number): string => `Vez do time ${team(turn)}`;
export function winners(scores: readonly number[]): string {
  const best = TEAMS.filter((_, each) => scores[each] === Math.max(...scores));
  return best.length > 1
    ? `Empate entre ${new Intl.ListFormat('pt-BR').format(best)}!`
    : `O time ${best[0]} venceu!`;
}
export const classWon = (won: number, total: number): string =>
  `A turma acertou ${won} de ${count(total, 'palavra')}.`;

export const worksheet = 'Folha de atividade';
export const aboutWorksheet =
  'As respostas saem em uma página só delas. Palavra sem dica vem com metade das letras.';
export const backToList = 'Voltar à lista';
export const fillIn = ['Nome:', 'Turma:', 'Data:'];
export const instructions = 'Descubra cada palavra e escreva uma letra em cada quadrinho.';
export const completeIt = 'Complete a palavra.';
export const blanks = (letters: number): string => `${letters} quadrinhos`;
export const answers = (title: string): string => (title ? `Respostas: ${title}` : 'Respostas');
