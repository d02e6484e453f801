import type { Route } from './route.ts';

// biome-ignore format: a table reads best with a row on each line
export const CHALLENGE_ROUTES = {
  createChallenge: { method: 'POST', path: '/challenges', auth: 'player', handler: 'game', keyed: true, hasBody: true },
  listChallenges: { method: 'GET', path: '/challenges', auth: 'player', handler: 'game' },
  getChallenge: { method: 'GET', path: '/challenges/{id}', auth: 'none', handler: 'game' },
  updateChallenge: { method: 'PATCH', path: '/challenges/{id}', auth: 'author', handler: 'game', hasBody: true },
  deleteChallenge: { method: 'DELETE', path: '/challenges/{id}', auth: 'author', handler: 'game', noContent: true },
  getResults: { method: 'GET', path: '/challenges/{id}/results', auth: 'author', handler: 'game' },
  getProgress: { method: 'GET', path: '/challenges/{id}/progress', auth: 'author', handler: 'game' },
  getChallengeWords: { method: 'GET', path: '/challenges/{id}/words', auth: 'author', handler: 'game' },
  removePlayer: { method: 'DELETE', path: '/challenges/{id}/players/{playerId}', auth: 'author', handler: 'game', noContent: true },
} as const satisfies Record<string, Route>;
