export const share = 'Compartilhar';
export const whatsApp = 'WhatsApp';
export const copy = 'Copiar';
export const copied = 'Copiado!';
export const textToShare = 'Texto para copiar';
export const copyByHand = 'Este navegador não deixou. O texto está selecionado: copie-o.';
export const onlyHere = (host: string): string =>
  `O endereço ${host} só abre neste computador. Para abrir em outros aparelhos, ligue-o à rede e inicie o jogo com`;
