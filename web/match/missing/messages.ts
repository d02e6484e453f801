export const notFound = 'Partida não encontrada';
export const gone = 'Ela foi apagada ou expirou.';
export const goneOrOthers = 'Ela foi apagada, expirou, ou é de outra pessoa que joga neste aparelho.';
