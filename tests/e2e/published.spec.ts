import { readdirSync, readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { gzipSync } from 'node:zlib';
import { inRepo } from '../support/server.ts';
import { expect, phone, test } from './fixtures.ts';
import { routes } from './routes.ts';

const dist = new URL('../../.generated/defaults', import.meta.url);
const built = (path: string) => readFileSync(new URL(dist.href + path));
const htmlOf = (path: string) => built(path === '/' ? '/index.html' : `${path}.html`).toString();
const matchesIn = (text: string, pattern: RegExp) =>
  [...text.matchAll(pattern)].map(([, found = '']) => found);
const pathOf = (address: string) => new URL(address).pathname;
const gzipKilobytes = (files: Buffer[]) =>
  files.reduce((sum, file) => sum + gzipSync(file).length, 0) / 1000;

const firstLoadScripts = (path: string) =>
  new Set(matchesIn(htmlOf(path), /(?:href|src)="(\/assets\/[^"]+\.js)"/g));

test('the build holds a page for every route, and the 404 page', () => {
  const pages = readdirSync(dist, { recursive: true, encoding: 'utf8' })
    .filter((file) => file.endsWith('.html'))
    .map((file) => `/${file.replaceAll('\\', '/').replace(/(index)?\.html$/, '')}`);
  expect(pages).toEqual(expect.arrayContaining([...routes.map(({ path }) => path), '/404']));
});

test('first-load JavaScript is within each route’s budget', () => {
  for (const { path, budget } of routes) {
    const scripts = firstLoadScripts(path);
    expect(scripts.size, `${path} preloads its own page beside the entry`).toBeGreaterThan(1);
    expect.soft(gzipKilobytes([...scripts].map(built)), path).toBeLessThanOrEqual(budget);
  }
});

test('each page holds its first frame until its heading and what follows it have arrived', () => {
  for (const { path } of routes)
    expect(htmlOf(path), path).toMatch(
      /rel="expect" href="#below".*<h1.*<\/section>.* id="below"/s,
    );
});

test('the scripts ask to be compiled ahead, and carry no styling runtime', () => {
  const scripts = readdirSync(`${fileURLToPath(dist)}/assets`).filter((file) =>
    file.endsWith('.js'),
  );
  expect(scripts.length).toBeGreaterThan(routes.length);
  for (const file of scripts) {
    const code = built(`/assets/${file}`).toString();
    expect(code.split('\n', 1), file).toEqual(['//# allFunctionsCalledOnLoad']);
    expect(code.includes('aspectRatio:asp'), `Panda's table is in ${file}`).toBe(false);
  }
});

test('Home transfers at most 260 kB before any scroll, idle-time chunks aside', async ({
  page,
  visit,
}) => {
  await page.setViewportSize(phone);
  await page.addInitScript(() => (window.requestIdleCallback = () => 0));
  await visit('/');
  const bytes = await page.evaluate(() =>
    performance.getEntries().reduce((sum, entry) => sum + (entry.transferSize ?? 0), 0),
  );
  expect(bytes).toBeGreaterThan(100_000);
  expect(bytes).toBeLessThanOrEqual(260_000);
});

test('each route has its own title, description, canonical address and share image', () => {
  const valuesOf = (pattern: RegExp) =>
    routes.flatMap(({ path }) => matchesIn(htmlOf(path), pattern));
  const images = valuesOf(/property="og:image" content="([^"]+)"/g);

  expect(valuesOf(/rel="canonical" href="([^"]+)"/g).map(pathOf)).toEqual(
    routes.map(({ path }) => path),
  );
  for (const values of [
    valuesOf(/<title>([^<]+)<\/title>/g),
    valuesOf(/<meta name="description" content="([^"]+)"/g),
  ]) {
    expect(new Set(values).size).toBe(routes.length);
  }
  // The page of a form's outcome borrows Home's picture.
  const pictures = images.map((image) => built(pathOf(image)).toString('base64'));
  expect(new Set(pictures).size).toBe(routes.length - 1);
});

test('the sitemap lists the pages that are not noindex, and robots.txt points to it', () => {
  const indexed = routes.filter(({ noindex }) => !noindex).map(({ path }) => path);
  const listed = matchesIn(built('/sitemap.xml').toString(), /<loc>([^<]+)/g).map(pathOf);
  const jobs = matchesIn(htmlOf('/hiring'), /href="(\/jobs\/[^"]+)"/g);
  expect(listed.toSorted()).toEqual([...new Set([...indexed, ...jobs])].toSorted());
  for (const { path, noindex = false } of routes) {
    expect(htmlOf(path).includes('<meta name="robots" content="noindex"'), path).toBe(noindex);
  }
  expect(built('/robots.txt').toString()).toMatch(/^Sitemap: https?:\/\/\S+\/sitemap\.xml$/m);
});

test('structured data describes the organisation, its services and its jobs', () => {
  const dataOf = (path: string) =>
    matchesIn(htmlOf(path), /ld\+json">([^<]+)/g).map((json) => JSON.parse(json));
  expect(dataOf('/')).toMatchObject([
    { '@context': 'https://schema.org', '@type': 'Organization' },
  ]);
  expect(dataOf('/hiring')).toEqual([]);
  const jobs = matchesIn(htmlOf('/hiring'), /href="(\/jobs\/[^"]+)"/g).map(dataOf);
  expect(jobs).toMatchObject(
    [
      ['Video Editor', 'FULL_TIME'],
      ['Content Strategist', 'FULL_TIME'],
      ['Web Developer', 'FULL_TIME'],
      ['Motion Graphics Designer', 'PART_TIME'],
    ].map(([title, employmentType]) => [
      {
        '@type': 'JobPosting',
        title,
        employmentType,
        description: expect.stringContaining('<li>'),
        applicantLocationRequirements: expect.arrayContaining([
          { '@type': 'Country', name: 'United States' },
        ]),
      },
    ]),
  );
  expect(dataOf('/services/church-website')).toMatchObject([
    { '@type': 'Service', name: 'Church Website', provider: { '@type': 'Organization' } },
  ]);
});

test('the browser runs no inline script but the page’s own', async ({ page, allow }) => {
  allow(/Content Security Policy/);
  const response = await page.goto('/privacy');
  expect(response?.headers()).toMatchObject({
    'content-security-policy': "frame-ancestors 'none'",
    'referrer-policy': 'strict-origin-when-cross-origin',
    'x-content-type-options': 'nosniff',
  });
  const ran = await page.evaluate(() => {
    const script = document.createElement('script');
    script.text = 'document.body.id = "ran"';
    document.head.append(script);
    return document.body.id === 'ran';
  });
  expect(ran).toBe(false);
});

test('none of the visualizer reaches the production build', () => {
  // Each trace is first found in its source, so that a rename cannot blind this test.
  const traces = {
    'clerestory:machines': 'tools/visualizer/live/channel.ts',
    'clerestory:faults': 'tools/visualizer/live/faults.ts',
    'data-status=pointed': 'tools/visualizer/chart/arrows.tsx',
    'elk.direction': 'tools/visualizer/chart/layout.ts',
    'Sample Pastor': 'mocks/samples.ts',
    MOCK_ACTIVATE: 'node_modules/msw/lib/mockServiceWorker.js',
    'stately.ai/inspect': 'node_modules/@statelyai/inspect/dist/index.mjs',
  };
  const files = readdirSync(dist, { recursive: true, encoding: 'utf8' })
    .filter((file) => /\.(html|js|css)$/.test(file))
    .map((file) => ({ file, text: built(`/${file}`).toString() }));
  expect(files.map(({ file }) => file)).toContain('index.html');
  for (const [trace, source] of Object.entries(traces)) {
    expect(readFileSync(inRepo(source), 'utf8')).toContain(trace);
    const holding = files.filter(({ text }) => text.includes(trace)).map(({ file }) => file);
    expect.soft(holding, trace).toEqual([]);
  }
});
