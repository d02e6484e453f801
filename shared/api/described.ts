import * as z from 'zod/mini';

/** A copy of `schema` with the description that the OpenAPI document shows for it. */
export const described = <Schema extends z.ZodMiniType>(description: string, schema: Schema): Schema =>
  schema.check(z.describe(description));
