export const anotherWord = 'Outra palavra';
export const anotherTheme = 'Trocar de tema';
export const chooseTheme = 'Escolha um tema';
export const level = 'Palavras';
export const levels = [
  ['', 'Todas'],
  ['easy', 'Fáceis'],
  ['hard', 'Difíceis'],
] as const;
