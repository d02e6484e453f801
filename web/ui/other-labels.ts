// Names that several features show, and that the first load does not.

export const challengeFriend = 'Desafiar um amigo';
export const haveCode = 'Tenho um código';
export const myChallenges = 'Meus desafios';
export const forTeachers = 'Para professores';
export const projector = 'Jogar no telão';
export const print = 'Imprimir';
export const help = 'Como jogar';
export const stats = 'Estatísticas';
export const settings = 'Ajustes';
export const practice = 'Treino';
export const playAgain = 'Jogar de novo';
export const privacy = 'Privacidade';
export const owner = 'Administração';
