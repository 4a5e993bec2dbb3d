import { defineConfig } from '@pandacss/dev';
import site from '../panda.config.ts';

// The site's theme, in a stylesheet of the desk's own, so that no rule of the desk reaches visitors.
export default defineConfig({
  ...site,
  logLevel: 'error',
  include: ['./{src/ui,desk}/**/*.{ts,tsx}'],
});
