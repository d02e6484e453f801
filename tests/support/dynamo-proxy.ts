import { Agent, createServer, request } from 'node:http';
import { buffer } from 'node:stream/consumers';
import { listen, stop } from '../../infra/local/listen.ts';

const AWS_ERRORS = {
  throttle: [400, 'ProvisionedThroughputExceededException'],
  deny: [400, 'AccessDeniedException'],
  fail: [500, 'InternalServerError'],
  'land-and-fail': [500, 'InternalServerError'],
};

export const writesTo =
  (prefix) =>
  ({ action, input }) =>
    action === 'PutItem' && (input.Item.sk.S.startsWith(prefix) || input.Item.pk.S.startsWith(prefix));

export const isWrite = ({ action }) => ['PutItem', 'UpdateItem', 'DeleteItem'].includes(action);

/**
 * Stands between the SDK and dynalite. Each call is listed in `calls`, then shown to `intercept`,
 * which may hold it back and may answer with a fault:
 * - `throttle`, `fail`, `deny` (which the SDK does not retry), `cut`, `hang`, `stall` (after the headers):
 *   the call never reaches the table;
 * - `land-and-fail` and `land-and-cut`: it does, but its reply is lost.
 */
export async function startDynamoProxy(endpoint) {
  const agent = new Agent({ keepAlive: true });
  const forward = (headers, body) =>
    new Promise((resolve, reject) => {
      request(endpoint, { method: 'POST', headers, agent }, resolve).on('error', reject).end(body);
    });

  async function relay(incoming, outgoing) {
    const body = await buffer(incoming);
    const call = { action: incoming.headers['x-amz-target'].split('.')[1], input: JSON.parse(body) };
    proxy.calls.push(call);
    const fault = await proxy.intercept(call);
    if (!fault || fault.startsWith('land')) {
      const answer = await forward(incoming.headers, body);
      call.reply = await buffer(answer);
      if (!fault) return outgoing.writeHead(answer.statusCode, answer.headers).end(call.reply);
    }
    if (fault.endsWith('cut')) return outgoing.destroy();
    if (fault === 'hang') return;
    if (fault === 'stall') return outgoing.writeHead(200).write('{');
    const [status, type] = AWS_ERRORS[fault];
    outgoing
      .writeHead(status, { 'content-type': 'application/x-amz-json-1.0' })
      .end(JSON.stringify({ __type: `com.amazonaws.dynamodb.v20120810#${type}`, message: 'table forca' }));
  }

  const server = createServer((incoming, outgoing) =>
    relay(incoming, outgoing).catch(() => outgoing.destroy()),
  );
  server.keepAliveTimeout = 0;
  const proxy = {
    url: await listen(server, '127.0.0.1', 0),
    calls: [],
    intercept: (_call) => undefined,
    /** The calls that `action` makes. */
    async callsOf(action) {
      proxy.calls = [];
      await action();
      return proxy.calls;
    },
    /** Runs `other` to its end just before the next call that `matches`. */
    before(matches, other) {
      proxy.intercept = async (call) => {
        if (!matches(call)) return;
        proxy.intercept = () => undefined;
        await other();
      };
    },
    async close() {
      await stop(server);
      agent.destroy();
    },
  };
  return proxy;
}
