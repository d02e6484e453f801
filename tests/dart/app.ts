import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { dirname, join } from 'node:path';
import { createInterface } from 'node:readline';
import { onTestFinished } from 'vitest';

/** No analytics, no proxy and none of the user's settings. With no pubspec.yaml, there is nothing to fetch. */
export const dartEnvironment = (home) => ({
  PATH: process.env.PATH,
  HOME: home,
  CI: 'true',
  DASH__SUPPRESS_ANALYTICS: 'true',
});

/** app.dart in the real `dart`, keeping its state in the file `storage`. */
export function openApp(url, storage, timeoutMs = 10_000) {
  const child = spawn(
    'dart',
    [join(import.meta.dirname, 'app.dart'), `${url}/api/v1`, storage, String(timeoutMs)],
    {
      env: dartEnvironment(dirname(storage)),
      stdio: ['pipe', 'pipe', 'inherit'],
    },
  );
  const closed = once(child, 'close');
  async function kill() {
    child.kill('SIGKILL');
    await closed;
  }
  onTestFinished(kill);

  const waits = [];
  const listeners = [];
  createInterface({ input: child.stdout }).on('line', (line) => {
    const { id, waitMs, ...event } = JSON.parse(line);
    if (id === undefined) waits.push(waitMs);
    else listeners[id](event);
  });

  return {
    kill,
    /** How long the client chose to wait before each retry, in milliseconds. */
    waits,
    /** Resolves to `{ result, refusal, match, key }` when the action completes. */
    act: (action, argument = null) =>
      new Promise((resolve, reject) => {
        child.stdin.write(`${JSON.stringify([listeners.length, action, argument])}\n`);
        listeners.push(resolve);
        closed.then(() => reject(new Error(`The app ended during ${action}.`)), reject);
      }),
  };
}
