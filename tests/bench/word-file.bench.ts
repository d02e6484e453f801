import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import Papa from 'papaparse';
import { readWordFile } from '../../functions/words/files.ts';
import { LIMITS } from '../../shared/limits.ts';
import { madeUpWord } from '../shared/words/made-up-word.ts';
import { median } from './report.ts';

// The largest list is read within 8 times what the CSV library alone takes to cut it into cells.
// Ten times an input takes about ten times as long, and one past a limit is refused at once.

const RUNS = 15;
const TARGETS = { floor: 8, tenfold: 15, firstMs: 1000, refusalMs: 250 };
const CLUE = '"Uma dica de tamanho comum, com vírgula e acentuação"';
const folder = mkdtempSync(join(tmpdir(), 'forca-bench-'));
let files = 0;

function fileOf(text) {
  const path = join(folder, `${files++}.csv`);
  writeFileSync(path, text);
  return path;
}

const lines = (length, line) => Array.from({ length }, (_, n) => line(madeUpWord(n), n)).join('\n');
const table = (length) =>
  `palavra,dificuldade,tema,dica\n${lines(length, (word) => `${word},fácil,Animais,${CLUE}`)}`;

async function timeOf(run) {
  const start = performance.now();
  await run();
  return performance.now() - start;
}

/** The median of each, from runs that alternate. */
async function medians(...runs) {
  const times = runs.map(() => []);
  for (let round = 0; round < RUNS; round++) {
    for (const [index, run] of runs.entries()) times[index].push(await timeOf(run));
  }
  return times.map(median);
}

function report(line, met) {
  console.log(`  ${line}: ${met ? 'met' : 'MISSED'}`);
  if (!met) process.exitCode = 1;
}

console.log('Word files');
const largest = fileOf(table(LIMITS.wordFileWords));
const first = await timeOf(() => readWordFile(largest));
report(
  `10,000 words, the first time, ${first.toFixed(0)} ms; target ${TARGETS.firstMs} ms`,
  first < TARGETS.firstMs,
);
const [read, floor] = await medians(
  () => readWordFile(largest),
  () => Papa.parse(readFileSync(largest, 'utf8'), { delimiter: ',' }),
);
report(
  `10,000 words, ${read.toFixed(1)} ms, ${(read / floor).toFixed(1)}× papaparse alone (${floor.toFixed(1)} ms); target ${TARGETS.floor}×`,
  read / floor <= TARGETS.floor && (await readWordFile(largest)).words.length === LIMITS.wordFileWords,
);

const SHAPES = {
  'a table': table,
  'a numbered list with dashes': (n) => lines(n, (word, index) => `${index + 1}. ${word} - uma dica`),
  'one line of words': (n) => lines(n, (word) => word).replaceAll('\n', ', '),
  'blocks under titles': (n) => lines(n / 2, (word) => `\n${word.toUpperCase()}Z\n${word}`),
  'one word repeated': (n) => lines(n, () => 'gato;mia'),
  'quotes that never close': (n) => lines(n, (word) => `${word},"uma dica`),
  'one long cell': (n) => `gato;${'mia '.repeat(n * 10)}\npato;nada`,
  'a run of spaces': (n) => `gato${' '.repeat(n * 40)}x\npato - nada`,
  'a run of stars and quotes': (n) => `gato;${'**"'.repeat(n * 10)}\npato;nada`,
};
for (const [name, textOf] of Object.entries(SHAPES)) {
  const [small, large] = [1000, 10_000].map((size) => fileOf(textOf(size)));
  const [once, tenfold] = await medians(
    () => readWordFile(small),
    () => readWordFile(large),
  );
  report(
    `ten times ${name}, ${(tenfold / once).toFixed(1)}× (${tenfold.toFixed(1)} ms); target ${TARGETS.tenfold}×`,
    tenfold / once <= TARGETS.tenfold,
  );
}

const REFUSED = {
  '200,000 words': lines(200_000, (word) => `${word},fácil`),
  'over 5 MB': table(100_000),
  '40,000 accents on a letter': `a${'\u0301\u0327'.repeat(20_000)}`,
  'a header of 200,000 columns': `palavra${',dica'.repeat(200_000)}\ngato`,
};
for (const [name, text] of Object.entries(REFUSED)) {
  const path = fileOf(text);
  const ms = await timeOf(() => readWordFile(path));
  report(
    `refusing ${name}, ${ms.toFixed(1)} ms; target ${TARGETS.refusalMs} ms`,
    ms < TARGETS.refusalMs && (await readWordFile(path)).words.length === 0,
  );
}
rmSync(folder, { recursive: true });
