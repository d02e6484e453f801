import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { buildDartModels, DART_MODELS } from '../../infra/openapi/dart/models.ts';

test('docs/dart/models.dart is what `npm run openapi:dart` writes', async () => {
  expect(readFileSync(DART_MODELS, 'utf8')).toBe(await buildDartModels());
});
