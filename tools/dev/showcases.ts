import { getRequestListener } from '@hono/node-server';
import { serveStatic } from '@hono/node-server/serve-static';
import { Hono } from 'hono';
import type { Plugin } from 'vite';
import { watchShowcases } from '#config/showcase/watch.ts';
import { readShowcases } from '#scripts/showcases/read.ts';

async function read() {
  const { showcases, errors, notes } = await readShowcases();
  for (const line of [...notes, ...errors]) console.error(line);
  return { errors, files: new Map(showcases.flatMap(({ files }) => [...files])) };
}

/**
 * Serves what a build would publish from showcases/, and reloads the site when a folder changes.
 * Only the site's pages listen, so that the visualizer keeps its history.
 */
export const showcasesInDevelopment = (): Plugin => ({
  name: 'clerestory:showcases',
  async configureServer({ middlewares, ws }) {
    let current = await read();
    ws.on('showcases:errors', (_, page) => {
      const message = current.errors.join('\n\n');
      if (message) page.send({ type: 'error', err: { message, stack: '' } });
    });
    void watchShowcases(async () => {
      // Deleting a file during the read is a change too, so another read follows.
      current = await read().catch(() => current);
      ws.send('showcases:changed');
    });

    const files = new Hono().get('*', async (c) => {
      const source = current.files.get(c.req.path);
      if (!source) return c.notFound();
      c.header('Cache-Control', 'no-store');
      if ('text' in source) return c.text(source.text);
      return (await serveStatic({ path: source.path })(c, async () => {})) ?? c.notFound();
    });
    const send = getRequestListener(files.fetch);
    middlewares.use((request, response, next) =>
      request.url?.startsWith('/showcases/') ? void send(request, response) : next(),
    );
  },
});
