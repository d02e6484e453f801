import { setTimeout as sleep } from 'node:timers/promises';
import { fetchThrough } from '../../../infra/local/gateway.ts';

const TABLE_FAULTS = ['throttle', 'fail', 'cut', 'land-and-fail', 'land-and-cut'];

/**
 * Spoils 30% of DynamoDB's calls. Between client and API it delays every request, loses 10% of the
 * answers, and delivers 20% of the requests again, some long after. `watch` sees every answer.
 */
export function badNetwork(api, random, watch) {
  const counts = { calls: 0, faults: 0, requests: 0, duplicates: 0, lostAnswers: 0, unavailable: 0 };
  const strays = [];
  const send = fetchThrough(async (request) => {
    counts.requests++;
    // No two matches finish at one instant, so the model can tell every tie.
    api.now++;
    const response = await api.gateway(request);
    if (response.status === 503) counts.unavailable++;
    watch(response);
    return response;
  });

  api.dynamo.intercept = () => {
    api.dynamo.calls = [];
    counts.calls++;
    if (!random.chance(30)) return;
    counts.faults++;
    return random.pick(TABLE_FAULTS);
  };

  return {
    counts,
    async fetch(url, { signal: _, ...init }) {
      if (random.chance(20)) {
        counts.duplicates++;
        // The answer is dropped, or a long run would hold them all.
        strays.push(sleep(random.pick([0, 5, 50, 500])).then(async () => void (await send(url, init))));
      }
      await sleep(random.below(5));
      const response = await send(url, init);
      if (!random.chance(10)) return response;
      counts.lostAnswers++;
      throw new Error('The answer was lost');
    },
    /** Waits for the last duplicate, then lets the table be. */
    async mend() {
      await Promise.all(strays);
      api.dynamo.intercept = () => undefined;
    },
  };
}
