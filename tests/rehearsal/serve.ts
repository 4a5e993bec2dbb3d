import { createServer } from 'node:http';
import { getRequestListener } from '@hono/node-server';
import { listen } from '#cli/local/listen.ts';

/** Serves `answer` on a free port of this machine. */
export async function serve(answer: (request: Request) => Response | Promise<Response>) {
  const server = createServer(getRequestListener(answer, { overrideGlobalObjects: false }));
  const { url } = await listen(server, 0, '127.0.0.1');
  return { url, stop: () => server.close().closeAllConnections() };
}

/** Sends a request on to `address`, as a gateway does. */
export async function passOn(request: Request, address: string) {
  const { method } = request;
  const headers = new Headers(request.headers);
  headers.set('accept-encoding', 'identity');
  const body = ['GET', 'HEAD'].includes(method) ? undefined : await request.arrayBuffer();
  return fetch(address, { method, headers, body, redirect: 'manual' });
}
