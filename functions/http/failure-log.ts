import { existsSync, readFileSync } from 'node:fs';
import { SourceMap, type SourceOrigin } from 'node:module';
import { Refusal } from '../core/refusal.ts';
import { InvalidStoreCall, StoreUnavailable } from '../store/errors.ts';

const FRAME = /(?<=^ {4})at .+/gm;
const POSITION = /(file:\/\/.+):(\d+):(\d+)\)?$/;

const sourceMaps = new Map<string, SourceMap | null>();

/** Read at the first failure. Node's `--enable-source-maps` would read it on every cold start. */
function sourceMapOf(bundle: string): SourceMap | null {
  if (!sourceMaps.has(bundle)) {
    const file = new URL(`${bundle}.map`);
    sourceMaps.set(bundle, existsSync(file) ? new SourceMap(JSON.parse(readFileSync(file, 'utf8'))) : null);
  }
  return sourceMaps.get(bundle) ?? null;
}

/** Turns `at Ah (file:///…/index.mjs:47:20634)` into `at functions/matches/move.ts:42`. */
function inSource(frame: string): string {
  const [, bundle, line, column] = frame.match(POSITION) ?? [];
  const map = bundle ? sourceMapOf(bundle) : null;
  const origin: Partial<SourceOrigin> = map?.findOrigin(Number(line), Number(column)) ?? {};
  return origin.fileName ? `at ${origin.fileName}:${origin.lineNumber}` : frame;
}

/** The log's `error`. An unexpected error's message could quote a word or a key, so it is left out. */
export function describeFailure(error: unknown): string {
  if (error instanceof Refusal) return error.code;
  if (error instanceof StoreUnavailable) return `${error.name}: ${error.message}`;
  if (!(error instanceof Error)) return 'unknown';
  const kind = error instanceof InvalidStoreCall ? `${error.name}: ${error.message}` : error.name;
  return [kind, ...(error.stack?.match(FRAME) ?? []).map(inSource)].join(' ');
}
