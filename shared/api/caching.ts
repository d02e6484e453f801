/** How long a deployment's edge keeps a ranking or the catalog. */
export const EDGE_CACHE_SECONDS = 5;

/** Whether the edge may still hold a ranking from before a record was named. Twice its time, for slow replies. */
export const edgeMayLack = (namedAt: number, now: number): boolean =>
  now - namedAt < 2000 * EDGE_CACHE_SECONDS;

/** How long the edge and a client keep the public words and openapi.json, which change only with a deploy. */
export const LONG_CACHE_SECONDS = 86_400;
