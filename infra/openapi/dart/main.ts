import { writeFileSync } from 'node:fs';
import { buildDartModels, DART_MODELS } from './models.ts';

writeFileSync(DART_MODELS, await buildDartModels());
