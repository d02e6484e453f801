import { LIMITS } from '../limits.ts';

/** Every refusal that the API can give: its status, and its `detail` unless a route is more exact. */
export const PROBLEMS = {
  'unreadable-json': [400, 'O corpo do pedido não é um JSON válido.'],
  'unknown-key': [401, 'A chave está ausente ou não é conhecida.'],
  'route-not-found': [404, 'Este endereço não existe na API.'],
  'match-not-found': [404, 'Partida não encontrada.'],
  'challenge-not-found': [404, 'Desafio não encontrado. Ele pode ter expirado ou sido apagado.'],
  'entry-not-found': [404, 'Este nome não está mais no ranking.'],
  'theme-not-found': [404, 'O álbum não tem essa página.'],
  'method-not-allowed': [405, 'Este endereço não aceita este método.'],
  'round-not-started': [409, 'Esta fase ainda não começou.'],
  'round-still-open': [409, 'Termine esta palavra antes de pedir a próxima.'],
  'no-clue': [409, 'Esta palavra não tem dica.'],
  'last-try': [409, 'Não é possível pedir a dica na última tentativa.'],
  'no-record': [409, 'Esta partida não tem lugar no ranking.'],
  'challenge-full': [409, `Este desafio já tem ${LIMITS.challengePlayers} jogadores.`],
  'challenge-closed': [409, 'Este desafio não aceita mais ninguém.'],
  'removed-from-challenge': [
    409,
    'Este jogador foi removido do desafio. Para voltar, entre como outra pessoa.',
  ],
  'too-many-challenges': [
    409,
    `Você já tem ${LIMITS.challengesPerPlayer} desafios. Apague um para criar outro.`,
  ],
  'day-full': [
    409,
    'Este jogo já guardou todos os desafios que pode guardar em um dia. Tente de novo amanhã.',
  ],
  'body-too-large': [413, `O corpo do pedido pode ter até ${LIMITS.bodyBytes / 1024} KB.`],
  'invalid-request': [422, 'O pedido tem um valor inválido.'],
  'not-a-letter': [422, 'Oi? Isso não é uma letra.'],
  'invalid-word': [422, 'Esta palavra não pode ser usada.'],
  'does-not-fit': [422, 'Essa palavra não cabe nas letras à mostra. Confira o que você digitou.'],
  'invalid-name': [422, 'Este nome não pode ser usado. Escolha outro.'],
  'invalid-clue': [422, 'Esta dica não pode ser usada.'],
  'invalid-title': [422, 'Este título não pode ser usado.'],
  'too-many-words': [422, `Um desafio pode ter até ${LIMITS.challengeWords} palavras.`],
  'level-not-offered': [422, 'Este jogo não tem palavras nessa dificuldade.'],
  'unknown-theme': [422, 'Este jogo não tem esse tema.'],
  'day-not-offered': [422, 'A palavra desse dia não está disponível. Valem as dos últimos 30 dias.'],
  'idempotency-key-reused': [422, 'Esta Idempotency-Key já foi usada com outro pedido.'],
  'internal-error': [500, 'Algo deu errado do nosso lado. Tente de novo.'],
  unavailable: [503, 'O jogo está ocupado no momento. Tente de novo em instantes.'],
  'newer-data': [503, 'Estes dados foram gravados por uma versão mais nova do jogo.'],
} as const;

export type ProblemCode = keyof typeof PROBLEMS;
