import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import { SECURITY_HEADERS } from '../site-policy.ts';
import type { Gateway, HttpRequest, HttpResponse } from './gateway.ts';
import { listen, stop } from './listen.ts';
import { createSite } from './site.ts';

export interface ServerOptions {
  readonly gateway: Gateway;
  readonly siteFolder: string;
  readonly host: string;
  readonly port: number;
}

export interface LocalServer {
  readonly url: string;
  readonly close: () => Promise<void>;
}

// Well past the API's own limit, so that it is the handler that refuses; the rest is not kept.
const KEPT_BODY_BYTES = 1024 * 1024;

async function readRequest(incoming: IncomingMessage): Promise<HttpRequest> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of incoming) {
    if (size < KEPT_BODY_BYTES) chunks.push(chunk);
    size += chunk.length;
  }
  return {
    method: incoming.method ?? 'GET',
    target: incoming.url ?? '/',
    headers: Object.fromEntries(
      Object.entries(incoming.headersDistinct).map(([name, values = []]) => [name, values.join(',')]),
    ),
    body: Buffer.concat(chunks),
  };
}

/** The site and the API on one origin, with the headers that CloudFront adds. Throws `StartupError`. */
export async function startServer({ gateway, siteFolder, host, port }: ServerOptions): Promise<LocalServer> {
  const server = createServer();
  const url = await listen(server, host, port);
  const site = createSite(siteFolder, url);
  const route = (request: HttpRequest): HttpResponse | Promise<HttpResponse> =>
    request.target.startsWith('/api/') ? gateway(request) : site(request);

  async function answer(incoming: IncomingMessage, outgoing: ServerResponse): Promise<void> {
    try {
      const { status, headers, body } = await route(await readRequest(incoming));
      outgoing.writeHead(status, { ...headers, ...SECURITY_HEADERS }).end(body);
    } catch {
      // The client hung up, or a handler crashed; this is API Gateway's answer to the second.
      outgoing
        .writeHead(500, { 'content-type': 'application/json' })
        .end('{"message":"Internal Server Error"}');
    }
  }

  const underWay = new Set<Promise<unknown>>();
  server.on('request', (incoming, outgoing) => {
    const work: Promise<unknown> = answer(incoming, outgoing).finally(() => underWay.delete(work));
    underWay.add(work);
  });
  return {
    url,
    async close() {
      await stop(server);
      // The table is closed next, and dynalite crashes if that happens in the middle of a call.
      await Promise.all(underWay);
    },
  };
}
