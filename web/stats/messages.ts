export const noStats = 'Termine uma partida para ver seus números aqui.';
export const statLabels = {
  matches: 'Partidas',
  wordsWon: 'Palavras certas',
  easy: 'Recorde no fácil',
  hard: 'Recorde no difícil',
  played: 'Dias jogados',
  won: 'Dias com acerto',
  streak: 'Sequência atual',
  bestStreak: 'Melhor sequência',
};
