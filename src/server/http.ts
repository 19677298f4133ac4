import { once } from 'node:events';
import { createServer, type IncomingMessage, type Server, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { withAudience } from '../core/audience-scope.ts';
import { InputError } from '../core/errors.ts';
import { inMegabytes } from '../core/limits.ts';
import type { Audience } from '../core/options.ts';

/** Answers with a page if it returns a string, and otherwise with JSON. */
export type RequestHandler = (query: URLSearchParams, request: IncomingMessage) => unknown;

/** What messages call the controls of Set-up. */
const PAGE: Audience = {
  at: 'page',
  controls: {
    language: '"Corpus" in Set-up',
    verbs: '"Verbs" in Set-up',
    seeds: '"As seeds"',
    gold: '"As a gold standard"',
    method: '"Method"',
    space: '"Features"',
    k: '"Number of classes"',
    assignAll: '"Put every verb into a class"',
  },
};

const LOOPBACK = '127.0.0.1';
const HEADERS = {
  'Cache-Control': 'no-store',
  'Content-Security-Policy': "frame-ancestors 'none'",
  'Cross-Origin-Resource-Policy': 'same-origin',
  'X-Content-Type-Options': 'nosniff',
};

/**
 * Any web page can send requests to loopback, or have its own host name point there. So a request must name this very
 * server as its host, and if a page made it, that must be ours. A link from elsewhere may only open the app.
 */
function isOurs({ headers, socket, url }: IncomingMessage): boolean {
  const hosts = [LOOPBACK, 'localhost'].map((name) => new URL(`http://${name}:${socket.localPort}`).host);
  if (!hosts.includes(headers.host ?? '')) return false;
  if (headers.origin !== undefined && headers.origin !== `http://${headers.host}`) return false;
  return url === '/' || ['same-origin', 'none', undefined].includes(headers['sec-fetch-site']);
}

export async function bodyOf(request: IncomingMessage, limit: number): Promise<Response> {
  if (!(Number(request.headers['content-length']) <= limit))
    throw new InputError(`This is larger than the limit of ${inMegabytes(limit)}.`, 'Check that it is the right file.');
  const headers = { 'Content-Type': request.headers['content-type'] ?? '' };
  return new Response(Buffer.concat(await request.toArray()), { headers });
}

async function answer(
  routes: ReadonlyMap<string, RequestHandler>,
  request: IncomingMessage,
  response: ServerResponse,
): Promise<void> {
  const send = (status: number, type: string, body: string): void =>
    void response.writeHead(status, { ...HEADERS, 'Content-Type': `${type}; charset=utf-8` }).end(body);
  if (!isOurs(request))
    return send(403, 'text/plain', 'The explorer answers only its own page, at the address that it printed.');
  const [path, query] = (request.url ?? '').split('?');
  const route = routes.get(`${request.method} ${path}`);
  if (!route) return send(404, 'text/plain', 'There is no such page.');
  try {
    const result = await route(new URLSearchParams(query), request);
    if (typeof result === 'string') send(200, 'text/html', result);
    else send(200, 'application/json', JSON.stringify(result ?? null));
  } catch (error) {
    if (error instanceof InputError) send(400, 'text/plain', error.message);
    else
      send(
        500,
        'text/plain',
        `Verbarium failed, through no fault of yours. Your work is as it was. Please report this: ${error}`,
      );
  }
}

/** Serves on loopback: on this port, or on a free one if it is busy. */
export async function serve(
  routes: Record<string, RequestHandler>,
  port: number,
): Promise<{ server: Server; address: string }> {
  const table = new Map(Object.entries(routes));
  // A large corpus takes longer to drop than Node allows a request by default.
  const server = createServer({ requestTimeout: 0, maxHeaderSize: 2 ** 16 }, (request, response) =>
    withAudience(PAGE, () => answer(table, request, response)),
  );
  await once(server.listen(port, LOOPBACK), 'listening').catch(() => once(server.listen(0, LOOPBACK), 'listening'));
  return { server, address: `http://${LOOPBACK}:${(server.address() as AddressInfo).port}/` };
}
