import { count, number } from '../core/format.ts';

const list = (items: readonly number[]): string => items.join(', ').replace(/, (?=\d+$)/, ' e ');

export const leave = 'Sair';
export const wordOf = (round: number, total: number): string => `Palavra ${round} de ${total}`;
export const toBeat = (score: number): string => `recorde: ${number(score)}`;
export const newBest = 'novo recorde!';
export const theme = 'Tema';
export const usedLetters = 'Letras já utilizadas:';
export const triesLeft = (tries: number): string =>
  count(tries, 'tentativa restante', 'tentativas restantes');
export const word = (letters: number, spelled: string): string => `Palavra com ${letters} letras: ${spelled}`;
export const spoken = { _: 'vazio', ' ': 'espaço', '-': 'hífen', "'": 'apóstrofo' } as Record<string, string>;
export const keyboard = 'Teclado';
export const key = (letter: string): string => `Letra ${letter.toUpperCase()}`;
export const keyStates = { free: '', pending: ', enviando', hit: ', certa', miss: ', errada' };
export const prompt = 'Escolha uma letra.';
export const hit = (letter: string): string => `Boa! A letra '${letter}' existe na palavra :)`;
export const miss = (letter: string): string => `A letra '${letter}' não existe na palavra :(`;
export const lastMiss = (letter: string): string => `Letra '${letter}' não existe na palavra :(`;
export const repeated = (letter: string): string => `Letra '${letter}' já utilizada. Tente outra.`;
export const movedElsewhere = 'A partida avançou em outro aparelho.';
export const positions = (places: readonly number[]): string =>
  `${places.length > 1 ? 'Posições' : 'Posição'} ${list(places)}.`;
export const clue = (text: string): string => `Dica: ${text}`;
export const askClue = 'Pedir dica';
export const clueCost = 'custa 1 tentativa';
export const lastChanceForClue = 'última chance, custa 1';
export const risk = 'Arriscar a palavra';
