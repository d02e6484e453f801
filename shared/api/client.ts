import { type Client, type ClientOptions, methodsFor } from './methods.ts';
import { ROUTES } from './routes.ts';

export type * from './answers.ts';
export { ApiError } from './api-error.ts';
export { type CallOptions, type Client, type ClientOptions, newIdempotencyKey } from './methods.ts';
export type { BodyOf } from './requests.ts';
export type { BoardName, Drawing, Operation } from './routes.ts';

/** Each method resolves to the route's answer, or rejects with an `ApiError`. */
export const createClient = (options: ClientOptions): Client => methodsFor(ROUTES, options);
