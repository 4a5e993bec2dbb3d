// Builds the desk's pages into .generated/desk, from where `clerestory desk` serves them.
import './production-mode.ts';
import { cp } from 'node:fs/promises';
import { resolve } from 'node:path';
import panda from '@pandacss/dev/postcss';
import react from '@vitejs/plugin-react';
import { build } from 'vite';
import { art } from '#content/art.ts';
import { own as logo } from '#generated/agency/logo.ts';

const outDir = resolve('.generated/desk');
const styles = panda({ configPath: resolve('desk/panda.config.ts'), cwd: process.cwd() });

await build({
  configFile: false,
  envDir: false,
  logLevel: 'warn',
  root: 'desk',
  plugins: [react()],
  css: { postcss: { plugins: [styles as { postcssPlugin: string }] } },
  // These pages never leave the owner's computer, so their size is no concern.
  build: { outDir, emptyOutDir: true, chunkSizeWarningLimit: Infinity },
});
await cp(`public${art('lamp', 'round')}`, `${outDir}/window.svg`);
if (logo.src.startsWith('/')) await cp(`public${logo.src}`, outDir + logo.src);
