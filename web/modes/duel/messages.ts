export const duelPrompt = 'Entre com a palavra a ser utilizada nesta partida.';
export const duelPrivacy = 'Não deixe o outro jogador ver!';
export const showWord = 'Mostrar a palavra';
export const begin = 'Começar';
export const swap = 'Agora é a vez do outro';
