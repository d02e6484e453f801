import { createConfig, diffDocuments, makeDocumentFromString } from '@redocly/openapi-core';
import * as requests from '../../../shared/api/requests.ts';
import { operationsOf, resolve } from '../../support/contract.ts';

// Clients are told to survive new enum values.
const config = await createConfig({ extends: ['diff-recommended'], diff: { 'enum-values-added': 'minor' } });

/**
 * Names that a client's code holds, and whose loss Redocly lets pass: a value of an answer's enum,
 * an optional field of a request, a discriminator's value, a problem code.
 */
function namesIn(document) {
  const inSchemas = Object.entries(document.components.schemas).flatMap(([name, schema]) => [
    ...(schema.enum ?? []).map((value) => `${name} value ${value}`),
    ...Object.keys(schema.properties ?? {}).map((field) => `${name} field ${field}`),
    ...Object.keys(schema.discriminator?.mapping ?? {}).map((value) => `${name} mapping ${value}`),
  ]);
  const inResponses = operationsOf(document).flatMap(({ operationId, responses }) =>
    Object.entries(responses).flatMap(([status, response]) =>
      (resolve(response, document)['x-problem-codes'] ?? []).map(
        (code) => `${operationId} ${status} ${code}`,
      ),
    ),
  );
  return [...inSchemas, ...inResponses];
}

/** Redocly takes any new `anyOf` for a break. In a request, "the same, or null" is none, so the rest is compared. */
function withoutNewNulls(before, after) {
  const copy = structuredClone(after);
  for (const name of Object.keys(requests)) {
    const fields = copy.components.schemas[name]?.properties ?? {};
    for (const [key, { anyOf = [], description }] of Object.entries(fields)) {
      const isNew = !before.components.schemas[name]?.properties[key]?.anyOf;
      if (isNew && anyOf.length === 2 && anyOf[1].type === 'null') {
        fields[key] = { ...anyOf[0], description };
      }
    }
  }
  return copy;
}

/** What would break, in `after`, a client made from `before`. */
export async function breakingChanges(before, after) {
  const { changes } = await diffDocuments({
    base: makeDocumentFromString(JSON.stringify(before), 'before.json'),
    revision: makeDocumentFromString(JSON.stringify(withoutNewNulls(before, after)), 'after.json'),
    config,
  });
  const kept = new Set(namesIn(after));
  return [
    ...changes
      .flatMap(({ verdicts }) => verdicts)
      .filter(({ impact }) => impact === 'major')
      .map(({ ruleId, message }) => `${ruleId}: ${message}`),
    ...namesIn(before)
      .filter((name) => !kept.has(name))
      .map((name) => `name-removed: ${name}`),
  ];
}
