import { MODEL_WORDS, simulate } from '../functions/model/simulation.ts';
import { startSystem } from '../support/system.ts';
import { report } from './report.ts';

// The model-based test of `npm test`, at length. It throws at the first difference from the model.

const MOVES = 100_000;
const api = await startSystem({ words: MODEL_WORDS });
const counts = await simulate(api, { seed: Number(process.env.SEED ?? 2), players: 40, moves: MOVES });
await api.close();

const n = (name) => counts[name].toLocaleString('en');
report({
  measure: 'Racing moves on a bad network',
  result:
    `${n('moves')} moves, ${n('batches')} of them of several letters, in ${n('matches')} finished matches; ${n('faults')} of ${n('calls')} DynamoDB calls spoiled, ` +
    `${n('duplicates')} requests doubled, ${n('lostAnswers')} answers lost, ${n('unavailable')} answered 503`,
  target: 'equal to the model',
  met: counts.moves >= MOVES,
});
