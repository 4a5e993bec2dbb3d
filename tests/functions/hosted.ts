import { createServer } from 'node:http';
import { getRequestListener } from '@hono/node-server';
import { onTestFinished } from 'vitest';
import { listen } from '#cli/local/listen.ts';
import type { testFunctions } from '#tests/support/functions.ts';

/** The settings that aim a command at these functions, as at production. */
export async function hosted(call: ReturnType<typeof testFunctions>['call']) {
  const server = createServer(
    getRequestListener(async (request) => {
      const path = request.url.split('/functions/v1/')[1] ?? '';
      const init = { headers: request.headers, body: (await request.text()) || undefined };
      const { status, body } = await call(path, undefined, init);
      return Response.json(body, { status });
    }),
  );
  onTestFinished(() => void server.close().closeAllConnections());
  const { url } = await listen(server, 0, '127.0.0.1');
  return { VITE_SUPABASE_URL: url, OWNER_TOKEN: 'owner-token' };
}
