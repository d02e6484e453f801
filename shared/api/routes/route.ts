export const API_PREFIX = '/api/v1';

export const PATH_PARAMETER = /\{\w+\}/g;

export interface Route {
  readonly method: 'GET' | 'POST' | 'PATCH' | 'DELETE';
  readonly path: string;
  /** Whose key goes in `Authorization`. An author's is their player key or a results key. */
  readonly auth: 'none' | 'player' | 'author' | 'owner';
  readonly handler: 'game' | 'public';
  /** Its schema is in requests.ts. */
  readonly hasBody?: true;
  /** Honours `Idempotency-Key`. */
  readonly keyed?: true;
  /** Answers 204. */
  readonly noContent?: true;
}
