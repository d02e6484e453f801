import { count } from '../core/format.ts';

export const unnamedPlayer = (id: number): string => `Jogador ${id}`;
export const playingAs = 'Jogando como';
export const switchPlayer = 'Trocar de jogador';

export const whoIsPlaying = 'Quem está jogando?';
export const newcomerName = 'Outra pessoa? Escreva seu nome';
export const newcomerHint = 'Cada pessoa tem as suas partidas, recordes e desafios.';
export const enter = 'Entrar';
export const erasedElsewhere = 'Jogador apagado';
export const alreadyHere = (name: string, submit: string): string =>
  `${name} já joga neste aparelho. Se é você, toque no seu nome. Se é outra pessoa, toque em ${submit} de novo.`;

export const rename = 'Mudar meu nome';
export const yourName = 'Seu nome';
export const renameHint = 'O que já está no ranking ou em um desafio fica como está.';
export const nameTaken = (name: string): string => `${name} já joga neste aparelho. Escolha outro nome.`;
export const saveName = 'Salvar nome';

export const leaveComputer = 'Sair deste computador';
export const leaveWarning = (name: string): string =>
  `Este aparelho vai esquecer ${name}. O que só está guardado aqui, como um treino, uma partida de dois jogadores ou um rascunho, será apagado.`;
export const unsentMoves = 'Há jogadas que ainda não chegaram ao servidor, e elas podem se perder.';
export const writeKeyDown = 'Para voltar às suas partidas e desafios, anote a sua chave:';
export const leaveConfirm = 'Sair e esquecer a chave';
export const left = (name: string): string => `Pronto: este aparelho esqueceu ${name}.`;
export const erase = 'Apagar meus dados';
export const eraseWarning = (name: string): string =>
  `Tudo o que é de ${name} será apagado: partidas, álbum, estatísticas, recordes, desafios e resultados. Não dá para desfazer.`;
export const alsoAs = (nicknames: readonly string[]): string =>
  `Isto vale também para os desafios jogados como ${new Intl.ListFormat('pt-BR').format(nicknames)}.`;
export const alsoChallenges = (challenges: number): string =>
  `Isto apaga ${count(challenges, 'desafio criado', 'desafios criados')} por esta pessoa, com os resultados de quem jogou.`;
export const eraseConfirm = 'Apagar tudo';
export const erased = (name: string): string => `Os dados de ${name} foram apagados.`;

export const noPlayer = 'Ainda não há nada guardado: comece uma partida primeiro.';
export const transferTitle = 'Outro aparelho';
export const transferHow =
  'No outro aparelho, aponte a câmera para o código, abra o link, ou digite a chave em Mais opções, Ajustes.';
export const transferWarning = 'Quem tem a chave joga como você. Não a mostre a ninguém.';
export const transferQr = 'Código QR com a sua chave';

export const haveKey = 'Já tenho uma chave';
export const yourKey = 'Sua chave';
export const adoptHint = 'Digite a chave ou cole o link. Quem já joga neste aparelho continua guardado.';
export const adopt = 'Usar esta chave';
export const badKey = 'A chave tem 20 letras e números. Confira o que você digitou.';
export const unknownKey = 'Não conhecemos essa chave. Confira o que você digitou.';

export const goodbye = 'Até a próxima!';
export const goodbyeText = 'Suas partidas ficam salvas. Pode fechar esta página.';
export const notRemembered =
  'Este navegador não guarda nada: ao fechar a página, ele esquece você. Para voltar às suas partidas e desafios, anote a sua chave.';
export const showKey = 'Ver a minha chave';
export const mayClose = 'Pode fechar esta página.';
export const sharedComputer = 'Outras pessoas usam este aparelho?';
