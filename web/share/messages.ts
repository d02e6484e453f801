export const share = 'Compartilhar';
export const whatsApp = 'WhatsApp';
export const copy = 'Copiar';
export const copied = 'Copiado!';
export const textToShare = 'Texto para copiar';
