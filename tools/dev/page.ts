import type { Plugin } from 'vite';

const stub = `<!doctype html><link rel="icon" href="data:,"><script type="module" src="/scripts/inline/note-origin.ts"></script><script type="module" src="/src/entry-client.tsx"></script>`;

/** The root route renders the whole document, so in development every page starts from a stub. */
export const devPage = (): Plugin => ({
  name: 'clerestory:dev-page',
  configureServer: (server) => () => {
    server.middlewares.use(async (request, response, next) => {
      const url = request.url ?? '/';
      if (!request.headers.accept?.includes('text/html')) return next();
      if (/\.html(\?|$)/.test(url) && url !== '/index.html') return next();
      response.setHeader('Content-Type', 'text/html; charset=utf-8');
      response.end(await server.transformIndexHtml(url, stub));
    });
  },
});
