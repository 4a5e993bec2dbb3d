import react from '@vitejs/plugin-react';
import { createServer } from 'vite';
import { visualizer } from './vite-plugin.ts';
import { sourcesOnly } from '#tools/dev/sources-only.ts';
import site from '../../vite.config.ts';

// The visualizer alone: no site, no back end, and a cache of its own so it can run beside them.
const server = await createServer({
  configFile: false,
  envDir: false,
  cacheDir: 'node_modules/.vite-machines',
  css: site.css,
  plugins: [react(), sourcesOnly(), visualizer({ hasSite: false })],
  server: { host: '127.0.0.1', port: Number(process.env.PORT ?? 3100), open: process.stdout.isTTY },
  clearScreen: false,
});
await server.listen();
console.log(`Machines: ${server.resolvedUrls?.local[0]}`);
