import type { Route } from './route.ts';

// biome-ignore format: a table reads best with a row on each line
export const MODERATION_ROUTES = {
  report: { method: 'POST', path: '/reports', auth: 'player', handler: 'game', hasBody: true, noContent: true },
  getUsage: { method: 'GET', path: '/owner/usage', auth: 'owner', handler: 'game' },
  listReports: { method: 'GET', path: '/owner/reports', auth: 'owner', handler: 'game' },
  dismissReports: { method: 'DELETE', path: '/owner/reports/{id}', auth: 'owner', handler: 'game', noContent: true },
  listEntries: { method: 'GET', path: '/owner/entries', auth: 'owner', handler: 'game' },
  removeEntry: { method: 'DELETE', path: '/owner/entries/{id}', auth: 'owner', handler: 'game', noContent: true },
  inspectChallenge: { method: 'GET', path: '/owner/challenges/{id}', auth: 'owner', handler: 'game' },
  removeChallenge: { method: 'DELETE', path: '/owner/challenges/{id}', auth: 'owner', handler: 'game', noContent: true },
} as const satisfies Record<string, Route>;
