import { createServer } from 'node:http';
import { onTestFinished } from 'vitest';
import { listen, stop } from '../../infra/local/listen.ts';

// A fault is given `forward`, which has the real server answer, and returns the reply. No reply cuts the line.

export const passed = (forward) => forward();

/** The server applies the request, and the client never hears of it. */
export const replyDropped = (forward) => forward().then(() => null);

export const requestDropped = () => null;

export const neverAnswered = () => new Promise(() => {});

export const throttled = (seconds) => () => ({
  status: 429,
  headers: seconds ? { 'retry-after': String(seconds) } : {},
  body: '{"message":"Too Many Requests"}',
});

export const badGateway = () => ({ status: 502, body: '<html>Bad Gateway</html>' });

export const captivePortal = () => ({ status: 200, body: '<html>Entre na rede</html>' });

/** A loopback proxy in front of the API at `origin`, stopped when the current test ends. */
export async function apiProxy(origin) {
  const faults = [];
  const requests = [];
  const server = createServer(async (request, response) => {
    const { method, url: path, headers } = request;
    const body = Buffer.concat(await request.toArray()).toString();
    requests.push({ method, path, body, idempotencyKey: headers['idempotency-key'] });

    async function forward() {
      const answer = await fetch(origin + path, { method, headers, body: body || undefined });
      return { status: answer.status, body: await answer.text() };
    }
    const reply = await Promise.resolve((faults.shift() ?? passed)(forward)).catch(() => null);
    if (reply) response.writeHead(reply.status, reply.headers).end(reply.body);
    else response.destroy();
  });
  const url = await listen(server, '127.0.0.1', 0);
  onTestFinished(() => stop(server));
  return {
    url,
    requests,
    /** One for each of the next requests, in order. Those after them pass. */
    spoil: (...next) => faults.push(...next),
    faultsLeft: () => faults.length,
  };
}
