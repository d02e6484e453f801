import type { Route } from './route.ts';

// biome-ignore format: a table reads best with a row on each line
export const PLAY_ROUTES = {
  createPlayer: { method: 'POST', path: '/players', auth: 'none', handler: 'game' },
  startFirstMatch: { method: 'POST', path: '/players/first-match', auth: 'none', handler: 'game', hasBody: true },
  getMe: { method: 'GET', path: '/me', auth: 'player', handler: 'game' },
  updateMe: { method: 'PATCH', path: '/me', auth: 'player', handler: 'game', hasBody: true },
  eraseMe: { method: 'DELETE', path: '/me', auth: 'player', handler: 'game', noContent: true },
  getAlbum: { method: 'GET', path: '/me/album', auth: 'player', handler: 'game' },
  getAlbumPage: { method: 'GET', path: '/me/album/{theme}', auth: 'player', handler: 'game' },
  getMyDays: { method: 'GET', path: '/me/days', auth: 'player', handler: 'game' },
  getMyRanking: { method: 'GET', path: '/me/ranking/{board}', auth: 'player', handler: 'game' },

  startMatch: { method: 'POST', path: '/matches', auth: 'player', handler: 'game', keyed: true, hasBody: true },
  listMatches: { method: 'GET', path: '/matches', auth: 'player', handler: 'game' },
  getMatch: { method: 'GET', path: '/matches/{id}', auth: 'player', handler: 'game' },
  deleteMatch: { method: 'DELETE', path: '/matches/{id}', auth: 'player', handler: 'game', noContent: true },
  guess: { method: 'POST', path: '/matches/{id}/guesses', auth: 'player', handler: 'game', keyed: true, hasBody: true },
  guessLetters: { method: 'POST', path: '/matches/{id}/letters', auth: 'player', handler: 'game', keyed: true, hasBody: true },
  solve: { method: 'POST', path: '/matches/{id}/solve', auth: 'player', handler: 'game', keyed: true, hasBody: true },
  showClue: { method: 'POST', path: '/matches/{id}/clue', auth: 'player', handler: 'game', keyed: true, hasBody: true },
  nextRound: { method: 'POST', path: '/matches/{id}/next', auth: 'player', handler: 'game', keyed: true, hasBody: true },
  getRecap: { method: 'GET', path: '/matches/{id}/recap', auth: 'player', handler: 'game' },
  nameRecord: { method: 'POST', path: '/matches/{id}/record', auth: 'player', handler: 'game', hasBody: true },

  getRanking: { method: 'GET', path: '/ranking', auth: 'none', handler: 'public' },
  getDay: { method: 'GET', path: '/days/{date}', auth: 'none', handler: 'game' },
  getCatalog: { method: 'GET', path: '/catalog', auth: 'none', handler: 'public' },
  getWords: { method: 'GET', path: '/words', auth: 'none', handler: 'public' },
  getHealth: { method: 'GET', path: '/health', auth: 'none', handler: 'public' },
  getOpenApi: { method: 'GET', path: '/openapi.json', auth: 'none', handler: 'public' },
} as const satisfies Record<string, Route>;
