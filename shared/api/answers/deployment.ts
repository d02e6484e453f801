import * as z from 'zod/mini';
import { described } from '../described.ts';
import { Difficulty } from '../enums.ts';

export const Theme = described(
  'A theme for `classic` matches.',
  z.object({ id: z.string(), name: z.string(), words: described('How many it has.', z.int()) }),
);

export const Catalog = described(
  "What this deployment's word list offers.",
  z.object({ difficulties: z.array(Difficulty), themes: z.array(Theme) }),
);
export type Catalog = z.infer<typeof Catalog>;

export const Health = described(
  'The API is answering.',
  z.object({ status: described('`ok`.', z.string()) }),
);

export const ApiDescription = described('An OpenAPI document.', z.looseObject({ openapi: z.string() }));
