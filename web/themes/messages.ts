export const complete = 'Completa!';
export const anyTheme = 'Qualquer tema';
