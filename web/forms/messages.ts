export const cancel = 'Cancelar';
export const wait = 'Um momento…';
export const optionalClue = 'Dica (opcional)';
export const tries = 'Tentativas';
export const close = 'Fechar';
