export const playAgain = 'Jogar de novo';
export const anotherWord = 'Outra palavra';
export const anotherTheme = 'Trocar de tema';
export const chooseTheme = 'Escolha um tema';
export const anyTheme = 'Qualquer tema';
