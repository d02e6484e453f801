import { EDGE_CACHE_SECONDS, WORDS_CACHE_SECONDS } from '../../shared/api/caching.ts';
import { type Endpoints, ok, type Reply } from '../http/endpoint.ts';
import { requireBoard, topTenReader, viewRanking } from '../ranking/boards.ts';
import { catalogOf, publicWordsOf } from '../words/library.ts';

/** Shared caches may keep it for a moment; a browser always asks. */
const cacheable = <Body>(body: Body): Reply<Body> => ({
  ...ok(body),
  headers: { 'cache-control': `public, max-age=0, s-maxage=${EDGE_CACHE_SECONDS}` },
});

export const publicEndpoints: Endpoints<'public'> = {
  async getRanking(context, { query }) {
    const board = requireBoard(query('board') ?? 'all');
    return cacheable(viewRanking(await topTenReader(context)(board)));
  },

  getCatalog: ({ library }) => cacheable(catalogOf(library())),

  getWords: ({ library }) => ({
    ...ok(publicWordsOf(library())),
    headers: { 'cache-control': `public, max-age=${WORDS_CACHE_SECONDS}` },
  }),

  getHealth: () => ok({ status: 'ok' }),

  // Imported when asked for, so that no other request waits for it to be built.
  getOpenApi: async () =>
    cacheable((await import('../../docs/openapi.json', { with: { type: 'json' } })).default),
};
