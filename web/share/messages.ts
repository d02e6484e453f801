export const share = 'Compartilhar';
export const whatsApp = 'WhatsApp';
export const copy = 'Copiar';
export const copied = 'Copiado!';
export const textToShare = 'Texto para copiar';
export const copyByHand = 'Este navegador não deixou. O texto está selecionado: copie-o.';
export const close = 'Fechar';
