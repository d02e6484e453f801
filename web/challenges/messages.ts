import { LIMITS } from '../../shared/limits.ts';
import { count, number } from '../core/format.ts';

export const words = (words: number): string => count(words, 'palavra');
export const secretWord = 'Palavra secreta';
export const createLink = 'Criar link';
export const wholeList = 'Criar um desafio com várias palavras';

export const classroom = 'Desafio para a turma';
export const list = 'Lista de palavras';
export const listHint =
  'Uma por linha, ou células coladas de uma planilha. A dica, se houver, vem depois de um ponto e vírgula.';
export const listExample = 'girassol; Flor que acompanha o sol\nborboleta\npão de queijo';
export const pickFile = 'Ou escolha um arquivo CSV';
export const understood = 'Como entendemos a lista';
export const line = 'Linha';
export const word = 'Palavra';
export const clue = 'Dica';
export const listSummary = (words: number, problems: number): string =>
  count(words, 'palavra') + (problems ? ` e ${count(problems, 'problema')} para corrigir` : '');
export const remarks = { problem: 'Problema:', note: 'Aviso:' };
export const tooManyWords = `Um desafio pode ter até ${LIMITS.challengeWords} palavras. Divida a lista.`;
export const fixList = 'Corrija a lista antes de criar o desafio.';
export const emptyList = 'Escreva ou cole pelo menos uma palavra.';
export const title = 'Título (opcional)';
export const gentle = 'Desenho de balões, sem forca';
export const shuffle = 'Embaralhar a ordem para cada aluno';
export const create = 'Criar desafio';

export const ready = 'Desafio pronto!';
export const invitation = (title: string | null): string =>
  title ? `Jogo da Forca: ${title}` : 'Fiz um desafio de forca para você. Consegue adivinhar?';
export const inviteQr = 'Código QR do desafio';
export const howToEnter = (host: string): string =>
  `Aponte a câmera, ou abra ${host} e escolha Desafios e “Tenho um código”:`;
export const seeResults = 'Ver resultados';
export const keepPrivateLink = 'Guarde o link privado que está lá: este navegador pode esquecer o desafio';

export const code = 'Código do desafio';
export const badCode = 'O código tem 10 letras e números. Confira o que você digitou.';
export const enter = 'Entrar';
export const notFound = 'Desafio não encontrado';
export const notFoundText = 'O link pode estar errado, ou o desafio expirou ou foi apagado.';
export const playNormal = 'Jogar uma partida normal';
export const typeCode = 'Digitar um código';

export const untitled = 'Desafio sem título';
export const challenged = 'Desafiaram você!';
export const size = (words: number, tries: number): string =>
  `${count(words, 'palavra')}, ${tries} tentativas${words > 1 ? ' em cada' : ''}`;
export const continueAs = (name: string): string => `Continuar como ${name}`;
export const nickname = 'Seu apelido';
export const newNickname = 'Primeira vez neste aparelho? Escreva seu apelido';
export const nicknameHint = `Até ${LIMITS.nameCharacters} letras. Só quem criou o desafio vai ver.`;
export const iAm = (name: string): string => `Sou ${name}`;
export const playedHereBefore = 'as partidas e os desafios sem nome que já estão aqui são meus';
export const joinAs = (name: string): string => `Entrar como ${name}`;
export const begunAs = (name: string): string =>
  `Este jogador já começou o desafio como ${name}. Se é você, use esse apelido. Se não é, cancele e entre como outra pessoa.`;
export const playerErased = 'Os dados deste jogador foram apagados. Cancele e entre como outra pessoa.';
export const play = 'Jogar';

export const noChallenges = 'Você ainda não criou nenhum desafio.';
export const results = 'Resultados';
export const progress = (started: number, finished: number): string =>
  `${count(started, 'começou', 'começaram')}, ${count(finished, 'terminou', 'terminaram')}.`;
export const refreshes = 'Esta página se atualiza sozinha.';
export const stale = (busy: boolean): string =>
  `${busy ? 'Servidor ocupado' : 'Sem conexão'}: estes resultados podem estar desatualizados.`;
export const nobodyYet = 'Ninguém começou ainda.';
export const notYours = 'Se o desafio foi criado em outro aparelho, abra o link privado dos resultados.';
export const columns = { name: 'Apelido', status: 'Situação', won: 'Acertos', misses: 'Erros' };
export const statuses = { playing: 'Jogando', finished: 'Terminou', forfeited: 'Desistiu' };
export const hardest = 'Palavras mais difíceis';
export const lostBy = (lost: number, played: number): string =>
  lost
    ? `${number(lost)} de ${number(played)} não ${lost === 1 ? 'acertou' : 'acertaram'}`
    : 'Todos acertaram';
export const wrongLetters = (misses: number): string => count(misses, 'letra errada', 'letras erradas');
export const download = 'Baixar planilha (CSV)';
export const fileName = (id: string): string => `resultados-${id}.csv`;
export const sheetColumns = [
  'Apelido',
  'Situação',
  'Palavras jogadas',
  'Acertos',
  'Erros',
  'Palavras que não acertou',
];
export const showInvite = 'Mostrar o convite';
export const privateLink = 'Link privado dos resultados';
export const privateLinkHint =
  'Guarde-o: ele abre esta página em qualquer aparelho, mesmo que este navegador esqueça você. Não o envie a quem vai jogar: ele mostra as palavras.';
export const linkKeptFor = (name: string): string =>
  `Até esta aba ser fechada, ${name} pode abrir estes resultados aqui.`;
export const forgetLink = 'Fechar e esquecer o link';
export const remove = 'Apagar desafio';
export const deleteWarning = 'O link deixa de funcionar e os resultados são apagados. Não dá para desfazer.';
export const deleteConfirm = 'Apagar para sempre';

export const teachersIntro =
  'Transforme a lista de palavras da semana em um jogo. É de graça, e ninguém precisa de cadastro.';
export const teachersSteps = [
  [
    'Cole a lista',
    'Digite as palavras, cole de uma planilha ou escolha um CSV. Para os menores, há o desenho de balões.',
  ],
  [
    'Mostre o convite',
    'Projete o código QR, escreva o código na lousa ou envie o link. Em um computador compartilhado, cada aluno entra com o seu apelido.',
  ],
  [
    'Acompanhe',
    'Veja quem terminou e quais palavras deram mais trabalho, e baixe a planilha. Guarde o link privado para abrir os resultados em outro aparelho.',
  ],
];
export const notAnExamTitle = 'É treino, não é prova';
export const notAnExam =
  'Qualquer pessoa pode jogar de novo com outro apelido, já sabendo as palavras. Não use os resultados para dar nota.';
export const privacyTitle = 'Privacidade e limites';
export const privacy = `Dos alunos, guardamos só o apelido e o resultado, que só você vê. Um desafio não aparece em lista nem em ranking, e dura um ano ou até você apagá-lo. Cada um aceita ${LIMITS.challengeWords} palavras e ${LIMITS.challengePlayers} jogadores, e você pode ter ${LIMITS.challengesPerPlayer} ao mesmo tempo.`;

export const hints = {
  code: 'Entre no desafio de um amigo ou da turma',
  friend: 'Escolha uma palavra e mande o link',
  teachers: 'Uma lista de palavras para a turma toda',
  authored: 'Veja como cada um se saiu',
};
