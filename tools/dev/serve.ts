// npm run dev [-- --real-services]
import { parseArgs } from 'node:util';
import { createServer } from 'vite';
import { previewEnvironment } from '#config/production.ts';
import { runCommand } from '#cli/run-command.ts';
import { serve } from '#cli/local/server.ts';
import { devPage } from './page.ts';
import { sourcesOnly } from './sources-only.ts';
import { showcasesInDevelopment } from './showcases.ts';
import { visualizer, visualizerPath } from '#tools/visualizer/vite-plugin.ts';

// The back end of `npm start`, with Vite in place of the built site.
await runCommand(async () => {
  const { values } = parseArgs({ options: { 'real-services': { type: 'boolean' } } });
  const isReal = values['real-services'];
  const url = await serve(isReal ? 'serve' : 'dev', async (server) => {
    // Vite gives the pages the VITE_ settings of this process.
    if (!isReal) Object.assign(process.env, previewEnvironment(process.env));
    const vite = await createServer({
      server: { middlewareMode: true, hmr: { server } },
      plugins: [devPage(), sourcesOnly(), visualizer({ hasSite: true }), showcasesInDevelopment()],
      clearScreen: false,
    });
    return vite.middlewares;
  });
  if (isReal && process.env.VITE_SUPABASE_URL)
    console.log('As you asked, the pages call production: what you send from them is real.');
  console.log(`Watch its machines at ${url}${visualizerPath}`);
});
