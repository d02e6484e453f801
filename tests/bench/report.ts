export const percentile = (values, share) =>
  values.toSorted((a, b) => a - b)[Math.min(values.length - 1, Math.floor(values.length * share))];

export const median = (values) => percentile(values, 0.5);

export const ms = (value) => `${value.toFixed(value < 10 ? 2 : 0)} ms`;

/** Runs the measures in turn, rotating which goes first, and returns the median of each. */
export async function interleaved(measures, { warmUps, runs }) {
  const samples = measures.map(() => []);
  for (let run = 0; run < warmUps + runs; run++) {
    for (let turn = 0; turn < measures.length; turn++) {
      const index = (run + turn) % measures.length;
      const value = await measures[index]();
      if (run >= warmUps) samples[index].push(value);
    }
  }
  return samples.map((values) => percentile(values, 0.5));
}

let headed = false;

/** Prints a result beside its floor and its target. A missed target fails the run. */
export function report({ measure, result, floor = '', target, met }) {
  if (!headed) console.log('| Measure | Result | Floor | Target |\n|---|---|---|---|');
  headed = true;
  console.log(`| ${measure} | ${result} | ${floor} | ${target}: ${met ? 'met' : 'MISSED'} |`);
  if (!met) process.exitCode = 1;
}

export function reportRatio(measure, [value, floor], floorName, limit) {
  report({
    measure,
    result: `${ms(value)}, ${(value / floor).toFixed(2)}×`,
    floor: `${ms(floor)}, ${floorName}`,
    target: `≤ ${limit}×`,
    met: value / floor <= limit,
  });
}
