import { EDGE_CACHE_SECONDS } from '../../shared/api/caching.ts';
import { BOARDS } from '../../shared/api/routes.ts';
import { Refusal } from '../core/refusal.ts';
import { type Endpoints, ok, type Reply } from '../http/endpoint.ts';
import { topTenReader, viewRanking } from '../ranking/boards.ts';
import { catalogOf } from '../words/library.ts';

/** Shared caches may keep it for a moment; a browser always asks. */
const cacheable = <Body>(body: Body): Reply<Body> => ({
  ...ok(body),
  headers: { 'cache-control': `public, max-age=0, s-maxage=${EDGE_CACHE_SECONDS}` },
});

export const publicEndpoints: Endpoints<'public'> = {
  async getRanking(context, { query }) {
    const board = BOARDS.find((name) => name === (query('board') ?? 'all'));
    if (!board) throw new Refusal('invalid-request', `O parâmetro "board" aceita: ${BOARDS.join(', ')}.`);
    return cacheable(viewRanking(await topTenReader(context)(board)));
  },

  getCatalog: ({ library }) => cacheable(catalogOf(library())),

  getHealth: () => ok({ status: 'ok' }),

  // Imported when asked for, so that no other request waits for it to be built.
  getOpenApi: async () =>
    cacheable((await import('../../docs/openapi.json', { with: { type: 'json' } })).default),
};
