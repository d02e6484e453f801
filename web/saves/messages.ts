export const askSave = 'Deseja salvar esta partida?';
export const yes = 'Sim';
export const no = 'Não';
export const saves = 'Partidas salvas';
export const noSaves = 'Nenhuma partida salva.';
