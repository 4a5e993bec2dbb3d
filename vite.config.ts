import panda from '@pandacss/dev/postcss';
import react from '@vitejs/plugin-react';
import { defineConfig } from 'vite';

export default defineConfig({
  plugins: [react()],
  // Panda and Vite each bring their own PostCSS, whose types differ only by name.
  css: { postcss: { plugins: [panda() as { postcssPlugin: string }] } },
});
