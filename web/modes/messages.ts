export const soloHint = 'Uma palavra atrás da outra, valendo ranking';
export const duelHint = 'Um escreve, o outro adivinha';
export const classicHint = 'Uma palavra só, do tema que você escolher';
