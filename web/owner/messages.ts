import { count, dayAndMonth, number } from '../core/format.ts';

export const ownerKey = 'Chave de administração';
export const keyHint = 'Cole a chave, ou o link que o comando “forca admin key” mostra.';
export const enter = 'Entrar';
export const badKey = 'A chave tem 20 letras e números. Confira o que você digitou.';
export const refusedKey = 'Esta chave não abre a administração. Só vale a última que foi criada.';
export const remember = 'Lembrar neste aparelho, que é só meu';
export const history =
  'O link que você abriu fica no histórico deste navegador. Se outras pessoas usam este aparelho, apague-o de lá, ou crie outro com “forca admin key”.';
export const leave = 'Sair da administração';

export const reports = 'Denúncias';
export const noReports = 'Nenhuma denúncia à espera.';
export const reportedName = 'Nome no ranking';
export const reportedChallenge = 'Desafio';
export const untitled = 'Sem título';
export const reportCount = (reports: number, last: string): string =>
  `${count(reports, 'denúncia')}, a última em ${last}`;
export const keep = 'Pode ficar';
export const kept = 'Pronto: a denúncia saiu da lista.';

export const ranking = 'Nomes no ranking';
export const noEntries = 'Vazio.';
export const removeName = 'Tirar do ranking';
export const removeNamed = (name: string): string => `Tirar ${name} do ranking`;
export const removeNameWarning =
  'Esta partida sai de todos os rankings, para sempre. A pessoa continua podendo jogar.';
export const nameRemoved = 'Pronto: o nome saiu do ranking.';

export const findChallenge = 'Ver um desafio';
export const challengeCode = 'Código ou link do desafio';
export const badCode = 'O código tem 10 letras e números. Confira o que você digitou.';
export const see = 'Ver o desafio';
export const removeChallenge = 'Apagar o desafio';
export const removeChallengeWarning = 'Apagar leva junto os resultados de quem jogou. Não dá para desfazer.';
export const challengeRemoved = 'Pronto: o desafio foi apagado.';

export const usage = 'Últimos 30 dias';
export const newPlayers = 'Jogadores novos';
export const matchesByMode = 'Partidas começadas, por modo';
export const notCounted =
  'O que o site joga sem o servidor (treino, telão e dois jogadores) não entra na conta.';
export const today = (value: number): string => `hoje: ${number(value)}`;
export const busiest = (day: string, value: number): string =>
  `máximo: ${number(value)} em ${dayAndMonth(day)}`;
