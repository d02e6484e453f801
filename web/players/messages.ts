export const noPlayer = 'Ainda não há nada guardado: comece uma partida primeiro.';
export const whoAreYou = 'Quem é você?';
export const choosePlayer = 'Marque quem é você.';
export const unnamedPlayer = (key: string): string => `Jogador ${key.slice(-4)}`;
export const haveKey = 'Já tenho uma chave';
export const leaveComputer = 'Sair deste computador';
export const leaveWarning =
  'Este aparelho vai esquecer você. Para voltar às suas partidas, anote a sua chave:';
export const leaveConfirm = 'Sair e esquecer a chave';
export const left = 'Pronto: este aparelho esqueceu você.';
export const erase = 'Apagar meus dados';
export const eraseWarning =
  'Suas partidas, estatísticas, recordes e desafios serão apagados. Não dá para desfazer.';
export const eraseConfirm = 'Apagar tudo';
export const erased = 'Seus dados foram apagados.';
export const transferTitle = 'Outro aparelho';
export const transferHow =
  'No outro aparelho, aponte a câmera para o código, abra o link, ou digite a chave em Ajustes.';
export const transferWarning = 'Quem tem a chave joga como você. Não a mostre a ninguém.';
export const transferQr = 'Código QR com a sua chave';
export const yourKey = 'Sua chave';
export const adoptHint = 'Quem já joga neste aparelho continua guardado, em Ajustes.';
export const adopt = 'Usar esta chave';
export const badKey = 'A chave tem 20 letras e números. Confira o que você digitou.';
export const unknownKey = 'Não conhecemos essa chave. Confira o que você digitou.';
export const goodbye = 'Até a próxima!';
export const goodbyeText = 'Suas partidas ficam salvas. Pode fechar esta página.';
export const mayClose = 'Pode fechar esta página.';
export const sharedComputer = 'Outras pessoas usam este aparelho?';
