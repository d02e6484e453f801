export const look = 'Aparência';
export const themes = { system: 'Automática', light: 'Caderno', dark: 'Lousa' };
export const drawing = 'Desenho';
export const drawings = { gallows: 'Forca', balloons: 'Balões' };
export const sound = 'Som';
export const typing = 'Jogar digitando no teclado';
export const yourData = 'Seus dados';
export const transfer = 'Levar para outro aparelho';
