import { loadThemes } from '../../functions/words/files.ts';
import { GATEWAY_PATHS } from '../../infra/gateway-paths.ts';
import { MEMORY_MB } from '../../infra/stack/api.ts';
import { ceilingsFor } from '../../infra/stack/ceilings.ts';
import { fold, HIDDEN } from '../../shared/engine/index.ts';
import { isWrite } from '../support/dynamo-proxy.ts';
import { startSystem } from '../support/system.ts';

// The figures of docs/deploy.md. It plays matches on the real handlers, counts their requests and what
// DynamoDB would bill for each call, and applies list prices. Only Lambda's time is assumed.

const MATCHES = 40;
const WORDS_WON = 4;
const RATE = 50;
const ASSUMED_MS = 30;
const MONTH_SECONDS = 30 * 86_400;

/** USD a million, in us-east-1. CloudFront's is for viewers in South America, past the free ten million. */
const VIRGINIA = {
  cloudFront: 2.2,
  gateway: 1,
  lambda: 0.2,
  gbSecond: 13.33,
  read: 0.125,
  write: 0.625,
  logKb: 0.5,
};
/** DynamoDB's prices in São Paulo were not found, so Virginia's stand in for them. */
const PRICES = { 'us-east-1': VIRGINIA, 'sa-east-1': { ...VIRGINIA, gateway: 1.59, logKb: 0.9 } };

const list = loadThemes();
const easy = list.filter(({ difficulty }) => difficulty === 'easy');
const system = await startSystem({ words: list });

/** DynamoDB's rule: names and values in UTF-8, about a byte for two digits, a few bytes around each list or map. */
function bytesOf(value) {
  if (value.S !== undefined) return Buffer.byteLength(value.S);
  if (value.N !== undefined) return 1 + Math.ceil(value.N.length / 2);
  if (value.L) return value.L.reduce((sum, element) => sum + 1 + bytesOf(element), 3);
  if (value.M) return 3 + Object.keys(value.M).length + itemBytes(value.M);
  return 1;
}
const itemBytes = (item = {}) =>
  Object.entries(item).reduce((sum, [name, value]) => sum + name.length + bytesOf(value), 0);

/** A write is billed by the KB and a consistent read by the 4 KB, rounded up. */
function unitsOf(call) {
  // An update is billed by the whole item, which the call does not carry. These matches keep a tally under 1 KB.
  if (isWrite(call)) return Math.max(1, Math.ceil(itemBytes(call.input.Item) / 1024));
  const { Item, Items = [Item] } = JSON.parse(call.reply);
  return Math.max(1, Math.ceil(Items.reduce((sum, item) => sum + itemBytes(item), 0) / 4096));
}

/** The letters of the listed words that still fit, best first; or, to lose, those that none of them has. */
function chooseLetter({ mask, guessed, theme }, toWin) {
  const fits = (letter, index) =>
    mask[index] === HIDDEN ? !guessed.includes(letter) : fold(mask[index]) === letter;
  const candidates = easy
    .filter((listed) => listed.theme === theme)
    .map(({ word }) => [...fold(word)])
    .filter((letters) => letters.length === mask.length && letters.every(fits));
  const count = (letter) => candidates.filter((letters) => letters.includes(letter)).length;
  const unused = [...'abcdefghijklmnopqrstuvwxyz'].filter((letter) => !guessed.includes(letter));
  return unused.sort((a, b) => count(b) - count(a)).at(toWin ? 0 : -1);
}

/** A newcomer opens the game, wins some words with two misses each, loses one, and looks at the ranking. */
async function playMatch() {
  const player = await system.newPlayer();
  let match = await player.startMatch({ mode: 'solo', difficulty: 'easy' });
  await player.getMe();
  while (match.status === 'playing') {
    const { number: round, status, misses } = match.round;
    const toWin = round <= WORDS_WON && misses.length >= 2;
    ({ match } = await (status === 'playing'
      ? player.guess(match.id, { round, letter: chooseLetter(match.round, toWin) })
      : player.nextRound(match.id, { round })));
  }
  if (match.record) await player.nameRecord(match.id, { name: 'Ana' });
  await Promise.all([player.getCatalog(), player.getMyRanking('all')]);
}

for (let played = 0; played < MATCHES; played++) await playMatch();
const { calls } = system.dynamo;
const total = (some, measure) => some.reduce((sum, one) => sum + measure(one), 0);
const requests = system.log.length;
const reads = total(
  calls.filter((call) => !isWrite(call)),
  unitsOf,
);
const writes = total(calls.filter(isWrite), unitsOf);
// CloudWatch adds 26 bytes to each line.
const logKb = total(system.log, (line) => line.length + 26) / 1000;
const written = calls.flatMap(({ input }) => (input.Item ? [input.Item] : []));
const stored = new Map(written.map((item) => [item.pk.S + item.sk.S, itemBytes(item)]));
await system.close();

const each = (count) => (count / MATCHES).toFixed(1);
const usd = (millionths) => `USD ${(millionths / 1e6).toFixed(2)}`;

console.log(
  `A match (mean of ${MATCHES}): ${each(requests)} requests, ${each(reads)} read units, ${each(writes)} write units`,
);
console.log(
  `  ${each(total([...stored.values()], Number) / 1024)} KB stored; largest item ${Math.max(...written.map(itemBytes))} bytes`,
);
console.log(
  `  ${((reads + writes) / requests / 2).toFixed(2)} times the units of one read and one write a request`,
);

const { publicRate, readUnits, writeUnits } = ceilingsFor(RATE);
const rateOfAllRoutes = RATE + GATEWAY_PATHS.public.length * publicRate;

for (const [region, price] of Object.entries(PRICES)) {
  const lambda = (ms) => price.lambda + (MEMORY_MB / 1024) * (ms / 1000) * price.gbSecond;
  const table = (read, written) => read * price.read + written * price.write;
  const perRequest = price.cloudFront + price.gateway + lambda(ASSUMED_MS) + (logKb / requests) * price.logKb;
  const asPlayed = perRequest + table(reads, writes) / requests;
  const month = (perSecond) => usd(perSecond * MONTH_SECONDS);

  console.log(`${region}
  1,000 matches: ${usd((asPlayed * requests * 1000) / MATCHES)}
  30 days at ${RATE} requests a second, as played: ${month(asPlayed * RATE)}
    of which the table: ${month((table(reads, writes) / requests) * RATE)}
  with the table at its maximum too: ${month(perRequest * RATE + table(readUnits, writeUnits))}
  with every public route at its limit too: ${month(perRequest * rateOfAllRoutes + table(readUnits, writeUnits))}
  each further 10 ms of Lambda's time adds ${month((lambda(10) - lambda(0)) * RATE)}`);
}
