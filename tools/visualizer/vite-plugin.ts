import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import type { Plugin } from 'vite';

export const visualizerPath = '/_machines';

const entry = 'tools/visualizer/main.tsx';

const page = (hasSite: boolean) => `<!doctype html>
<html lang="en">
  <head>
    <meta name="viewport" content="width=device-width, initial-scale=1" />
    <link rel="icon" href="data:," />
    <script type="module" src="/${entry}"></script>
  </head>
  <body data-site="${hasSite}"></body>
</html>`;

/** Serves the visualizer and msw's worker. In `public/`, the worker would be published. */
export const visualizer = ({ hasSite }: { hasSite: boolean }): Plugin => ({
  name: 'clerestory:visualizer',
  // A package found late reloads every open tab and resets its actors. So all are found up front,
  // and afresh each time: Vite trusts its cache even when the sources have begun to import more.
  config: () => ({
    optimizeDeps: {
      force: true,
      entries: hasSite ? ['src/**/*.tsx', entry] : [entry],
    },
  }),
  configureServer(server) {
    server.middlewares.use(hasSite ? visualizerPath : '/', async (request, response, next) => {
      if (!request.headers.accept?.includes('text/html')) return next();
      response.setHeader('Content-Type', 'text/html; charset=utf-8');
      response.end(await server.transformIndexHtml(visualizerPath, page(hasSite)));
    });
    server.middlewares.use('/mockServiceWorker.js', async (_, response) => {
      const worker = createRequire(import.meta.url).resolve('msw/mockServiceWorker.js');
      response.setHeader('Content-Type', 'text/javascript');
      response.end(await readFile(worker));
    });
    // Only the build makes the icons, but a browser with tabs asks for one. An owner's own goes first.
    return () =>
      server.middlewares.use('/favicon.ico', (_, response) => response.writeHead(204).end());
  },
});
