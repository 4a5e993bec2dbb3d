import panda from '@pandacss/dev/postcss';
import { tanstackRouter } from '@tanstack/router-plugin/vite';
import react from '@vitejs/plugin-react';
import { defineConfig } from 'vite';

export default defineConfig({
  // The commands load .env themselves, so that the site and the back end read it the same way.
  envDir: false,
  plugins: [
    tanstackRouter({
      target: 'react',
      autoCodeSplitting: true,
      generatedRouteTree: '.generated/route-tree.gen.ts',
      tmpDir: '.generated/router',
    }),
    react(),
  ],
  // Panda and Vite each bring their own PostCSS, whose types differ only by name.
  css: { postcss: { plugins: [panda() as { postcssPlugin: string }] } },
  // The only HTML files are a build's output, and watching them would reload every open tab.
  server: { watch: { ignored: ['**/*.html'] } },
  build: {
    cssCodeSplit: false,
    assetsInlineLimit: 0,
    modulePreload: { polyfill: false },
    reportCompressedSize: false,
  },
});
