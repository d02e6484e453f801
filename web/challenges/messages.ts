import { LIMITS } from '../../shared/limits.ts';
import { count, number } from '../core/format.ts';
import { site } from '../core/site.ts';

export const words = (words: number): string => count(words, 'palavra');
export const secretWord = 'Palavra secreta';
export const createLink = 'Criar link';
export const wholeList = 'Criar um desafio com várias palavras';

export const classroom = 'Desafio para a turma';
export const fixList = 'Corrija a lista primeiro.';
export const emptyList = 'Escreva ou cole pelo menos uma palavra.';
export const checkTable = 'Havia texto fora da tabela. Confira a lista e toque de novo.';
export const title = 'Título (opcional)';
export const shuffle = 'Embaralhar a ordem para cada aluno';
export const create = 'Criar desafio';
export const noDevices = 'Sem aparelhos na sala?';

export const anotherClass = 'Usar com outra turma';
export const aboutAnotherClass =
  'O novo desafio terá um código e resultados só dele. O antigo fica como está.';
export const correct = 'Corrigir a lista';
export const aboutCorrecting =
  'O código e os resultados continuam os mesmos, e por isso a lista não muda de tamanho. Quem já está no meio de uma palavra termina com a versão antiga.';
export const unsaved = 'Há mudanças que ainda não foram salvas.';
export const corrected = 'A correção foi salva.';
export const saveCorrection = 'Salvar correção';

export const ready = 'Desafio pronto!';
export const classReady = 'Desafio da turma';
export const invitation = (title: string | null): string =>
  title ? `${site.name}: ${title}` : 'Fiz um desafio de forca para você. Consegue adivinhar?';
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
export const nicknameHint = `Até ${LIMITS.nameCharacters} letras. Quem criou o desafio vai ver, e pode mostrar à turma.`;
export const iAm = (name: string): string => `Sou ${name}`;
export const playedHereBefore = 'as partidas e os desafios sem nome que já estão aqui são meus';
export const joinAs = (name: string): string => `Entrar como ${name}`;
export const begunAs = (name: string): string =>
  `Este jogador já começou o desafio como ${name}. Se é você, use esse apelido. Se não é, cancele e entre como outra pessoa.`;
export const playerErased = 'Os dados deste jogador foram apagados. Cancele e entre como outra pessoa.';
export const play = 'Jogar';
export const closed = 'Este desafio não aceita mais ninguém. Quem já entrou pode continuar.';
export const youWereRemoved = (open: boolean): string =>
  `Você não faz mais parte deste desafio.${open ? ' Para voltar, escreva outro apelido.' : ''}`;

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
export const byPlayer = 'Quem jogou';
export const byWord = 'Palavras mais difíceis';
export const wordColumns = { word: 'Palavra', lost: 'Não acertaram', misses: 'Erros' };
export const outOf = (part: number, whole: number): string =>
  whole > 0 ? `${number(part)} de ${number(whole)}` : 'ninguém jogou';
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
export const sheetWordColumns = ['Palavra', 'Jogaram', 'Acertaram', 'Não acertaram', 'Erros'];
export const theList = 'A lista';
export const viewAndCorrect = 'Ver e corrigir';
export const downloadList = 'Baixar a lista';
export const listFileName = (id: string): string => `lista-${id}.csv`;
export const listColumns = ['palavra', 'dica'];
export const showInvite = 'Mostrar o convite';
export const privateLink = 'Link privado dos resultados';
export const privateLinkHint =
  'Guarde-o: ele abre esta página em qualquer aparelho, mesmo que este navegador esqueça você. Não o envie a quem vai jogar: ele mostra as palavras e deixa mudar o desafio.';
export const linkKeptFor = (name: string): string =>
  `Até esta aba ser fechada, ${name} pode abrir estes resultados aqui.`;
export const forgetLink = 'Fechar e esquecer o link';
export const remove = 'Apagar desafio';
export const deleteWarning = 'O link deixa de funcionar e os resultados são apagados. Não dá para desfazer.';
export const deleteConfirm = 'Apagar para sempre';
export const deleted = 'O desafio foi apagado, com todos os resultados.';

export const joined = (players: number): string =>
  players > 0 ? `${count(players, 'pessoa entrou', 'pessoas entraram')}.` : 'Esperando a turma…';
export const race = 'A turma';
export const podium = 'Pódio';
export const podiumScore = (won: number, misses: number): string =>
  `${count(won, 'acerto')}, ${count(misses, 'erro')}`;
export const showPodium = 'Mostrar o pódio';
export const showRace = 'Mostrar a corrida';
export const resultsShowWords =
  'Os resultados mostram as palavras. Se a turma ainda está jogando, desligue o projetor antes.';
export const keepResultsLink =
  'Guarde o link privado que está nos resultados: este navegador pode esquecer o desafio.';
export const showAnyway = 'Mostrar os resultados';
export const closeEntries = 'Fechar a entrada';
export const openEntries = 'Abrir a entrada';
export const entriesClosed = 'Entrada fechada: quem já entrou continua.';
export const entriesOpened = 'Entrada aberta.';
export const removePlayer = (name: string): string => `Tirar ${name}`;
export const removeWarning =
  'A partida e o resultado dessa pessoa são apagados. Com a entrada aberta, ela pode voltar com outro apelido.';
export const removeConfirm = 'Tirar do desafio';
export const playerRemoved = 'A pessoa foi tirada do desafio.';

export const teachersIntro =
  'Transforme a lista de palavras da semana em um jogo. É de graça, e ninguém precisa de cadastro.';
export const teachersSteps = [
  [
    'Prepare a lista',
    'Escreva, cole, abra uma planilha ou parta de um tema do jogo. Para os menores, há dez tentativas, balões e a dica à mostra.',
  ],
  [
    'Mostre o convite',
    'Projete o código QR ou envie o link. A tela mostra quem entrou, vira uma corrida e termina em um pódio. Em um computador compartilhado, cada aluno entra com o seu apelido.',
  ],
  [
    'Ou jogue sem aparelhos',
    'A mesma lista vai para o telão, com times, ou para uma folha impressa, com as respostas à parte.',
  ],
  [
    'Acompanhe e use de novo',
    'Veja quais palavras deram mais trabalho, corrija um erro sem mudar o código e leve a lista para outra turma. Guarde o link privado para abrir tudo em outro aparelho.',
  ],
];
export const notAnExamTitle = 'É treino, não é prova';
export const notAnExam =
  'Qualquer pessoa pode jogar de novo com outro apelido, já sabendo as palavras. Não use os resultados para dar nota.';
export const privacyTitle = 'Privacidade e limites';
export const privacy = `Dos alunos, guardamos só o apelido e o resultado, que só você vê ou mostra. Um desafio não aparece em lista nem em ranking, e dura um ano ou até você apagá-lo. Cada um aceita ${LIMITS.challengeWords} palavras e ${LIMITS.challengePlayers} jogadores, e você pode ter ${LIMITS.challengesPerPlayer} ao mesmo tempo.`;

export const hints = {
  code: 'Entre no desafio de um amigo ou da turma',
  friend: 'Escolha uma palavra e mande o link',
  teachers: 'Uma lista de palavras para a turma toda',
  authored: 'Veja como cada um se saiu',
};
