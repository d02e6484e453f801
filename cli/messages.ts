import { type Difficulty, TRIES_CHOICES } from '../shared/engine/modes.ts';

// What the commands say. The game's own screens are in game/messages.ts.

export const counted = (count: number, one: string, many: string): string =>
  `${count} ${count === 1 ? one : many}`;

export const LEVEL_NAMES: Record<Difficulty, string> = { easy: 'fácil', hard: 'difícil' };

export const HELP = {
  forca: 'Jogo da Forca. Sem comando, abre o jogo no terminal.',
  serve: 'abre o site e a API nesta máquina',
  key: 'mostra a sua chave de jogador, ou adota a de outro aparelho',
  desafio: 'joga uma palavra, com 6 vidas, na classe Forca',
  words: 'trabalha com listas de palavras',
  wordsCheck: 'mostra como uma lista foi entendida e o que há de errado nela',
  port: 'porta; 0 escolhe uma livre',
  host: 'endereço; 0.0.0.0 abre o jogo para a rede local',
  data: 'pasta das partidas, do ranking e das chaves',
  wordFile: 'lista em CSV ou .xlsx: palavra,dificuldade,tema,dica',
  addWords: 'acrescenta palavras à lista em jogo; pode ser repetida',
  excludeWords: 'tira palavras da lista em jogo; pode ser repetida',
  shareWords: 'deixa qualquer pessoa baixar as suas palavras, para treinar sem internet',
  name: 'o nome do site',
  tagline: 'a frase que vem abaixo do nome',
  drawing: 'o desenho de quem ainda não escolheu o seu',
  contact: 'quem responde pelo site, para a página de privacidade',
  server: 'joga em um site publicado, no ranking dele',
  clues: 'mostra o tema e permite pedir a dica (?) e arriscar a palavra (!palavra)',
  tries: `tentativas no jogo de dois jogadores: ${TRIES_CHOICES.join(', ')}`,
  adoptedKey: 'a chave a adotar',
  secretWord: 'a palavra secreta; sem ela, uma é sorteada',
  version: 'mostra a versão',
  help: 'mostra esta ajuda',
} as const;

/** Commander has no translations of its own. */
export const PARSER_PHRASES: readonly (readonly [RegExp, string])[] = [
  [/^Usage:/, 'Uso:'],
  [/^Options:/, 'Opções:'],
  [/^Commands:/, 'Comandos:'],
  [/^Arguments:/, 'Argumentos:'],
  [/\[options\]/, '[opções]'],
  [/\[command\]/, '[comando]'],
  [/\bdefault: /, 'padrão: '],
  [/\bchoices: /, 'valores: '],
  [/^error: unknown option (.*)/, 'A opção $1 não existe. Veja as opções com --help.'],
  [/^error: unknown command (.*)/, 'O comando $1 não existe. Veja os comandos com --help.'],
  [/^error: too many arguments.*/, 'Comando desconhecido ou argumentos demais. Veja o uso com --help.'],
  [/^error: missing required argument (.*)/, 'Falta o argumento $1.'],
  [/^error: required option (.*) not specified/, 'Falta a opção $1.'],
  [/^error: option (.*) argument missing/, 'Falta o valor da opção $1.'],
  [/^error: option ('.*?') argument (.*) is invalid\./, 'O valor $2 não serve para $1.'],
  [/^error: command-argument value (.*) is invalid for argument ('.*?')\./, 'O valor $1 não serve para $2.'],
  [/^error: option (.*) cannot be used with option (.*)/, 'A opção $1 não pode ser usada com $2.'],
  [/Allowed choices are/, 'Use um destes:'],
];

export const FAILURES = {
  badPort: 'Use um número de 0 a 65535.',
  badServer: 'Use o endereço completo do site, com https:// ou http://.',
  badTries: `Use um destes: ${TRIES_CHOICES.join(', ')}.`,
  blankValue: 'Ele não pode ficar em branco.',
  badText: (characters: number) => `Use uma linha de 1 a ${characters} caracteres.`,
  badKey: 'Isto não é uma chave. Ela tem 20 letras e números, como 7GQ2M-X4T9B-K0RWD-5HNC3.',
  unknownKey: 'Este servidor não conhece essa chave. Se ela é de um site, indique-o com --server.',
  misplacedOption: (flags: string, command: string) =>
    `A opção '${flags}' não vale para o comando '${command}'.`,
  keyFile: (path: string, code?: string) => `Não foi possível usar o arquivo de chaves ${path} (${code}).`,
  listAlreadyChosen: (url: string) =>
    `Estes dados estão abertos em ${url}, com a lista de lá. Tire as opções de palavras ou escolha outra pasta com --data.`,
} as const;

export const WAITING = {
  busy: 'Há gente demais jogando agora. Esperando a vez... (Ctrl+C sai)',
  outage: 'Sem resposta do jogo. Tentando de novo... (Ctrl+C sai)',
} as const;

export const SCAN = 'Aponte a câmera do celular:';

export const SERVE = {
  ready: (url: string) => `Jogo da Forca em ${url}`,
  onNetwork: (url: string) => `Na rede local: ${url}`,
  onlyHere: 'Só este computador abre esse endereço. Para abrir nos celulares da rede, use --host 0.0.0.0.',
  noNetwork: 'Este computador não está em nenhuma rede, e por enquanto só ele abre o jogo.',
  noSite: (folder: string) =>
    `Faltam os arquivos do site em ${folder}. Rode "npm run build", ou instale o jogo de novo.`,
  logLost: (cause?: string) =>
    `A saída do registro foi fechada (${cause}). O jogo continua no ar, sem registro.`,
  data: (folder: string) => `Dados em ${folder}. Ctrl+C encerra.`,
} as const;

export const KEY = {
  advice: 'Digite esta chave em outro aparelho para continuar lá. Quem a tiver joga como você.',
  adopted: (saved: number) => `Chave adotada: ${counted(saved, 'partida salva', 'partidas salvas')}.`,
  former: (key: string) => `A chave anterior era ${key}.`,
} as const;

export const WORDS = {
  columns: ['linha', 'palavra', 'dificuldade', 'tema', 'dica'],
  bothLevels: 'ambas',
  note: (remark: string) => `Aviso: ${remark}`,
  onlyLast: (earlier: string, last: string) =>
    `--words vale uma vez só: ${last} fica no lugar de ${earlier}. Para juntar listas, use --add-words.`,
  summary: (words: number, easy: number, hard: number, themes: number, clues: number) =>
    `${counted(words, 'palavra', 'palavras')}: ${easy} no nível fácil, ${hard} no difícil, ` +
    `${clues} com dica; ${counted(themes, 'tema', 'temas')}.`,
  levelMissing: (level: Difficulty) => `O jogo não vai oferecer o nível ${LEVEL_NAMES[level]}.`,
} as const;

export const DESAFIO = {
  prompt: 'Aguardando chute: ',
  result: (state: string) => `você ${state}`,
} as const;
