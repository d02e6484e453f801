export const won = 'Parabéns! Você ganhou.';
export const lost = 'Jogo encerrado. Você perdeu.';
export const missedWord = 'Não foi desta vez.';
export const wordWas = 'A palavra era';
export const nextWord = 'Próxima palavra';
export const passedBest = 'Você bateu o seu recorde!';
export const newSticker = 'Figurinha nova!';
export const pageComplete = 'Página completa!';
