/** For a list whose only easy word is `casa`: a finished match of 1,500 points, named. */
export async function enterRanking(player, name) {
  const { id } = await player.startMatch({ mode: 'solo', difficulty: 'easy' });
  await player.solve(id, { round: 1, word: 'casa' });
  return player.nameRecord(id, { name });
}

export async function namesOn(player) {
  const names = async (board) => (await player.getRanking(board)).entries.map(({ name }) => name);
  return { all: await names('all'), week: await names('week-easy') };
}
