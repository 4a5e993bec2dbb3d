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
  entry: 'src/',
  machines: 'machines/',
  domain: 'supabase/functions/_shared/domain/',
  server: 'supabase/functions/_shared/server/',
  handlers: 'supabase/functions/',
  doctor: 'cli/doctor/',
  cli: 'cli/',
  scripts: 'scripts/',
  tools: 'tools/',
  generated: '.generated/',
};

/** What each layer may import besides itself. One that lists packages may import no others. */
const rules: Record<string, { layers: string[]; packages?: string[] }> = {
  entry: { layers: ['generated', 'pages', 'shell', 'effects', 'theme'] },
  routes: { layers: ['pages', 'shell', 'content', 'domain'] },
  pages: { layers: ['features', 'sections', 'ui', 'content', 'domain', 'generated'] },
  shell: { layers: ['features', 'sections', 'ui', 'content', 'domain', 'generated'] },
  features: { layers: ['machines', 'effects', 'ui', 'content', 'domain'] },
  sections: { layers: ['ui', 'content'] },
  ui: { layers: [] },
  theme: { layers: ['content'], packages: ['@pandacss/dev', 'culori'] },
  machines: { layers: ['domain'], packages: ['xstate', 'valibot'] },
  effects: { layers: ['domain'] },
  // The three samples' records are generated from their folders.
  content: {
    layers: ['domain', 'generated'],
    packages: ['lucide-react', '@tanstack/react-router'],
  },
  handlers: { layers: ['server', 'domain'] },
  server: { layers: ['domain'] },
  domain: { layers: [], packages: ['valibot', 'luxon'] },
  cli: { layers: ['doctor', 'handlers', 'server', 'domain'] },
  // The doctor checks the site's own words and videos, so it runs only in a checkout.
  doctor: { layers: ['cli', 'handlers', 'server', 'domain', 'content', 'effects'] },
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
  if (to === 'tools') return importer === 'src/entry-client.tsx';
  return to === from || rule.layers.includes(to);
}

const specifiersIn = (source: string) =>
  [...source.matchAll(/(?:\bfrom |^import |\bimport\(\s*)'([^'\s]+)'/gm)].map(([, name]) => name);

const wrongImports = (file: string, source: string) =>
  specifiersIn(source)
    .filter((specifier) => !isAllowed(file, specifier))
    .map((specifier) => `${file} may not import ${specifier}`);

/** Each chain of imports that leads back to its start. Imports of types count. */
function circlesIn(sources: Map<string, string>) {
  const circles: string[] = [];
  const visited = new Set<string>();
  function visit(file: string, chain: string[]) {
    if (chain.includes(file)) circles.push([...chain.slice(chain.indexOf(file)), file].join(' → '));
    if (visited.has(file)) return;
    visited.add(file);
    for (const specifier of specifiersIn(sources.get(file) ?? '')) {
      const imported = fileBehind(specifier, file);
      if (imported) visit(imported, [...chain, file]);
    }
  }
  for (const file of sources.keys()) visit(file, []);
  return circles;
}

const sources = new Map(
  ['src', 'machines', 'supabase/functions', 'cli', 'scripts', 'tools', 'mocks']
    .flatMap((root) =>
      readdirSync(root, { recursive: true, encoding: 'utf8' }).map(
        (file) => `${root}/${file.replaceAll('\\', '/')}`,
      ),
    )
    .filter((file) => /\.tsx?$/.test(file))
    .map((file) => [file, readFileSync(file, 'utf8')]),
);

test('imports run one way', () => {
  expect([...sources.keys()]).toContain('machines/outbox.ts');
  expect([...sources].flatMap(([file, source]) => wrongImports(file, source))).toEqual([]);
});

test('no imports form a circle', () => {
  expect(circlesIn(sources)).toEqual([]);
});

test('a circle of types is caught', () => {
  const circle = new Map([
    ['cli/a.ts', "import type { B } from './b.ts';"],
    ['cli/b.ts', "import { a } from '#cli/a.ts';"],
  ]);
  expect(circlesIn(circle)).toEqual(['cli/a.ts → cli/b.ts → cli/a.ts']);
});

test('src holds only the layers of the site, and scripts only bootstrap and the build', () => {
  const filesOf = (layer: string) => [...sources.keys()].filter((file) => layerOf(file) === layer);
  expect(filesOf('entry')).toEqual(['src/entry-client.tsx', 'src/router.ts']);
  expect(readdirSync('scripts')).toEqual(['bootstrap.mjs', 'build', 'build.ts', 'generate.ts']);
});

test.each([
  ['machines/x.ts', "import { useState } from 'react';"],
  ['src/ui/x.tsx', "import { brand } from '../content/brand.ts';"],
  ['src/sections/x.tsx', "const load = () => import('#features/chat/chat.tsx');"],
  ['src/features/chat/x.tsx', "export { Video } from '#features/video/video.tsx';"],
  ['src/pages/x.tsx', "import '#mocks/handlers.ts';"],
  ['src/effects/x.ts', "import type { Lead } from '#server/leads.ts';"],
  ['supabase/functions/_shared/domain/x.ts', "import { sql } from '../server/database.ts';"],
  ['cli/x.ts', "import { headersFile } from '../scripts/build/security.ts';"],
  ['cli/doctor/x.ts', "import { films } from '../../tools/media/films/film-list.ts';"],
  ['src/shell/x.tsx', "import '../../tools/inspector/live/attach.ts';"],
])('%s is caught with %s', (file, source) => {
  expect(wrongImports(file, source)).toHaveLength(1);
});
