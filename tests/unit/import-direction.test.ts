import { readdirSync, readFileSync } from 'node:fs';
import { posix } from 'node:path';
import { expect, test } from 'vitest';
import { imports } from '../../package.json';

const folders = {
  routes: 'src/routes/',
  pages: 'src/pages/',
  shell: 'src/shell/',
  features: 'src/features/',
  sections: 'src/sections/',
  ui: 'src/ui/',
  theme: 'src/theme/',
  content: 'src/content/',
  effects: 'src/effects/',
  inspector: 'src/inspector/',
  entry: 'src/',
  machines: 'machines/',
  domain: 'supabase/functions/_shared/domain/',
  server: 'supabase/functions/_shared/server/',
  handlers: 'supabase/functions/',
  generated: '.generated/',
};

/** What each layer may import besides itself. One that lists packages may import no others. */
const rules: Record<string, { layers: string[]; packages?: string[] }> = {
  entry: { layers: ['generated', 'pages', 'shell', 'effects', 'theme'] },
  routes: { layers: ['pages', 'shell', 'content', 'domain'] },
  pages: { layers: ['features', 'sections', 'ui', 'content', 'domain'] },
  shell: { layers: ['features', 'sections', 'ui', 'content', 'domain'] },
  features: { layers: ['machines', 'effects', 'ui', 'content', 'domain'] },
  sections: { layers: ['ui', 'content'] },
  ui: { layers: [] },
  theme: { layers: [], packages: ['@pandacss/dev'] },
  machines: { layers: ['domain'], packages: ['xstate', 'valibot'] },
  effects: { layers: ['domain'] },
  content: { layers: ['domain'], packages: ['lucide-react', '@tanstack/react-router'] },
  handlers: { layers: ['server', 'domain'] },
  server: { layers: ['domain'] },
  domain: { layers: [], packages: ['valibot', 'luxon'] },
};

const layerOf = (file: string) =>
  Object.entries(folders).find(([, folder]) => file.startsWith(folder))?.[0] ?? '';

function fileBehind(specifier: string, importer: string) {
  if (specifier.startsWith('.')) return posix.join(posix.dirname(importer), specifier);
  const [alias, ...rest] = specifier.split('/');
  const target = imports[`${alias}/*`];
  return typeof target === 'string'
    ? posix.normalize(target.replace('*', rest.join('/')))
    : undefined;
}

function isAllowed(importer: string, specifier: string) {
  const from = layerOf(importer);
  const rule = rules[from];
  if (!rule) return true;
  const file = fileBehind(specifier, importer);
  if (!file) return rule.packages?.includes(specifier) ?? true;

  const to = layerOf(file);
  if (from === 'features' && to === 'features') {
    return [importer.split('/')[2], 'form', 'outbox'].includes(file.split('/')[2]);
  }
  if (to === 'inspector') return importer === 'src/entry-client.tsx';
  return to === from || rule.layers.includes(to);
}

const wrongImports = (file: string, source: string) =>
  [...source.matchAll(/(?:\bfrom |^import |\bimport\(\s*)'([^'\s]+)'/gm)]
    .filter(([, specifier]) => !isAllowed(file, specifier))
    .map(([, specifier]) => `${file} may not import ${specifier}`);

test('imports run one way', () => {
  const files = ['src', 'machines', 'supabase/functions']
    .flatMap((root) =>
      readdirSync(root, { recursive: true, encoding: 'utf8' }).map(
        (file) => `${root}/${file.replaceAll('\\', '/')}`,
      ),
    )
    .filter((file) => /\.tsx?$/.test(file));
  expect(files).toContain('machines/outbox.ts');
  expect(files.flatMap((file) => wrongImports(file, readFileSync(file, 'utf8')))).toEqual([]);
});

test.each([
  ['machines/x.ts', "import { useState } from 'react';"],
  ['src/ui/x.tsx', "import { brand } from '../content/brand.ts';"],
  ['src/sections/x.tsx', "const load = () => import('#features/chat/chat.tsx');"],
  ['src/features/chat/x.tsx', "export { Video } from '#features/video/video.tsx';"],
  ['src/pages/x.tsx', "import '#mocks/handlers.ts';"],
  ['src/effects/x.ts', "import type { Lead } from '#server/leads.ts';"],
  ['supabase/functions/_shared/domain/x.ts', "import { sql } from '../server/database.ts';"],
])('%s is caught with %s', (file, source) => {
  expect(wrongImports(file, source)).toHaveLength(1);
});
