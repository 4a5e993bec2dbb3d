import { getRequestListener } from '@hono/node-server';
import { serveStatic } from '@hono/node-server/serve-static';
import { Hono } from 'hono';
import type { Plugin } from 'vite';
import { pageNames } from '#config/showcase/list.ts';
import { changeWatcher, followShowcases } from '#config/showcase/watch.ts';
import type { Published } from '#scripts/folders/folder.ts';
import { readShowcases } from '#scripts/showcases/read.ts';

const folders = new Map<string, { errors: string[]; files?: Map<string, Published> }>();

async function read(names: string[]) {
  const present = pageNames();
  for (const name of names) {
    if (!present.includes(name)) folders.delete(name);
    else {
      const { showcases, errors } = await readShowcases('showcases', [name], {
        print: console.error,
      });
      folders.set(name, { errors, files: showcases[0]?.files });
    }
  }
}

/**
 * Serves what a build would publish from showcases/, and reloads the site when a folder changes.
 * Only the site's pages listen, so that the visualizer keeps its history.
 */
export const showcasesInDevelopment = (): Plugin => ({
  name: 'clerestory:showcases',
  async configureServer({ middlewares, ws }) {
    const changes = changeWatcher('showcases');
    await read(pageNames());
    // A faulty folder's errors cover its own page, and no other.
    ws.on('showcases:errors', (path: string, page) => {
      const message = folders.get(path.split('/').at(-1) ?? '')?.errors.join('\n\n');
      if (message) page.send({ type: 'error', err: { message, stack: '' } });
    });
    void followShowcases(changes, async (names) => {
      await read(names);
      ws.send('showcases:changed');
    });

    const files = new Hono().get('*', async (c) => {
      const source = folders.get(c.req.path.split('/')[2] ?? '')?.files?.get(c.req.path);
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
