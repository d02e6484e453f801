import { PatternRouter } from 'hono/router/pattern-router';
import { API_PREFIX, type Operation, PATH_PARAMETER, ROUTES } from '../../shared/api/routes.ts';
import type { Endpoint, Endpoints } from './endpoint.ts';

interface Action {
  readonly operation: Operation;
  readonly endpoint: Endpoint<Operation>;
}

/** What lives at a path. */
export interface Resource {
  readonly pattern: string;
  /** By HTTP method. */
  readonly actions: ReadonlyMap<string, Action>;
  /** The path's parameters, in order. */
  readonly parameters: readonly string[];
}

function decode(segment: string): string {
  try {
    return decodeURIComponent(segment);
  } catch {
    return segment;
  }
}

/**
 * Hono's router without its Lambda adapter. The adapter goes through fetch's Request, which slows
 * every start and rejects a GET with a body, or an odd header, before a route can answer.
 */
export function createRouter(
  endpoints: Endpoints<'game'> | Endpoints<'public'>,
): (path: string) => Resource | null {
  const byPattern = new Map<string, Map<string, Action>>();
  for (const [operation, endpoint] of Object.entries(endpoints) as [Operation, Endpoint<Operation>][]) {
    const { method, path } = ROUTES[operation];
    const pattern = API_PREFIX + path;
    byPattern.set(pattern, new Map(byPattern.get(pattern)).set(method, { operation, endpoint }));
  }
  const router = new PatternRouter<Omit<Resource, 'parameters'>>();
  for (const [pattern, actions] of byPattern) {
    router.add(
      'ALL',
      pattern.replace(PATH_PARAMETER, (name) => `:${name.slice(1, -1)}`),
      { pattern, actions },
    );
  }
  return (path) => {
    const [found] = router.match('ALL', path)[0];
    if (!found || path.endsWith('/')) return null;
    return { ...found[0], parameters: Object.values(found[1]).map((value) => decode(String(value))) };
  };
}
