import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../build/paths.ts';
import { buildOpenApi } from './document.ts';

writeFileSync(join(ROOT, 'docs', 'openapi.json'), buildOpenApi());
