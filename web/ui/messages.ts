export const back = 'Voltar';
export const loading = 'Carregando…';
export const retry = 'Tentar de novo';
export const needsNetwork = 'Isto precisa de internet. Continuamos assim que a conexão voltar.';
export const practise = 'Treinar sem internet';
