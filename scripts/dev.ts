import { createServer } from 'vite';
import { runCommand } from '#cli/run-command.ts';
import { serve } from '#cli/serve.ts';

// The back end of `npm start`, with Vite in place of the built site.
await runCommand(() =>
  serve(async (server) => {
    const vite = await createServer({
      server: { middlewareMode: true, hmr: { server } },
      clearScreen: false,
    });
    return vite.middlewares;
  }),
);
