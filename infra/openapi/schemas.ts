import * as z from 'zod/mini';
import * as answers from '../../shared/api/answers.ts';
import * as enums from '../../shared/api/enums.ts';
import * as requests from '../../shared/api/requests.ts';
import { LIMITS } from '../../shared/limits.ts';

type Schema = z.core.JSONSchema.JSONSchema;

/** A schema takes the name under which the contract exports it. */
const names = z.registry<{ id: string }>();
for (const [id, schema] of Object.entries({ ...requests, ...answers, ...enums })) {
  if (schema instanceof z.ZodMiniType) names.add(schema, { id });
}

const pathTo = (name: string | undefined): string => `#/components/schemas/${name}`;

export const schemaRef = (schema: z.core.$ZodType | string) => ({
  $ref: pathTo(typeof schema === 'string' ? schema : names.get(schema)?.id),
});

const mapValues = <From, To>(record: Record<string, From>, change: (value: From, key: string) => To) =>
  Object.fromEntries(Object.entries(record).map(([key, value]) => [key, change(value, key)]));

/** Says the same as zod's output, in the forms that generators of typed clients handle best. */
function simplify(field: Schema): Schema {
  if (field.anyOf) {
    const anyOf = field.anyOf.map(simplify);
    const onlyTypes = anyOf.every((option) => `${Object.keys(option)}` === 'type');
    return onlyTypes ? ({ type: anyOf.map(({ type }) => type) } as Schema) : { anyOf };
  }
  if (field.items) return { ...field, items: simplify(field.items as Schema) };
  if (field.const) return { type: field.type, enum: [field.const] };
  if (field.enum?.every(Number.isInteger)) return { ...field, type: 'integer' };
  if (field.format) return { type: field.type, format: field.format };
  if (field.type !== 'integer') return field;
  // zod bounds every integer by JavaScript's range, which is nothing to a client.
  return { type: 'integer', ...(field.minimum !== Number.MIN_SAFE_INTEGER && { minimum: field.minimum }) };
}

function simplifyObject({ $schema, $id, description, properties, ...schema }: Schema): Schema {
  const fields =
    properties &&
    mapValues(properties as Record<string, Schema>, ({ description, ...field }) => ({
      ...simplify(field),
      description,
    }));
  return { description, ...schema, properties: fields };
}

export function buildSchemas(): Record<string, object> {
  // As inputs, objects stay open to fields that they do not list, which is what lets answers grow.
  const schemas = mapValues(z.toJSONSchema(names, { io: 'input', uri: pathTo }).schemas, simplifyObject);

  const { options } = requests.StartMatch.def;
  const mapping = options.map((option) => [option.shape.mode.def.values[0], schemaRef(option).$ref]);
  Object.assign(schemas.StartMatch as Schema, {
    discriminator: { propertyName: 'mode', mapping: Object.fromEntries(mapping) },
  });
  // Checked after the shape, so that it has a problem code of its own.
  Object.assign(schemas.CreateChallenge?.properties?.words as Schema, { maxItems: LIMITS.challengeWords });

  return {
    ...schemas,
    GatewayError: {
      description:
        "The gateway's own body, when the request did not reach the game or the game did not answer.",
      type: 'object',
      properties: { message: { type: 'string' } },
    },
  };
}
