export const reconnecting = (busy: boolean): string =>
  `${busy ? 'Servidor ocupado' : 'Sem conexão'}. Suas jogadas estão guardadas; tentando de novo…`;
