import { readdirSync, readFileSync, rmSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { strFromU8, unzipSync } from 'fflate';
import sharp from 'sharp';
import { projectCopy } from '../support/project-copy.ts';
import { startServer, type TestServer } from '../support/server.ts';
import { aWeekOfContent, drop, media } from '../support/showcases.ts';
import { expectAccessible } from './axe.ts';
import { expect, hydrated, test } from './fixtures.ts';

const church = 'Zion’s Hill: <Peña> & Sons';
const hostile = '</script><script>alert(1)</script> $& $1';

let project: ReturnType<typeof projectCopy>;
let server: TestServer;
let name: string;
let address: string;

// One build serves them all. With no motion, axe never meets a tab between two colours.
test.describe.configure({ mode: 'default' });
test.use({ contextOptions: { reducedMotion: 'reduce' } });

test.beforeAll(async () => {
  test.setTimeout(600_000);
  project = projectCopy();
  const printed = await project.run('cli/clerestory.mjs', 'showcase', 'new', church);
  name = /\/for\/(\S+)/.exec(printed)?.[1] ?? '';
  drop(project.at(`showcases/${name}`), {
    ...aWeekOfContent,
    'Devotional.txt': hostile,
    'hope_in_the_dark.txt': `https://example.org/${'a'.repeat(120)}`,
  });
  rmSync(project.at('showcases/ascent-church'), { recursive: true });
  await project.build();
  server = await startServer({ site: project.at('dist') });
  address = `${server.url}/for/${name}`;
});

test.afterAll(async () => {
  await server?.stop();
  project.remove();
});

test('nothing but the church’s own files knows its name or its address', () => {
  const files = readdirSync(project.at('dist'), { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => `${entry.parentPath}/${entry.name}`);
  const telling = new RegExp(`${name.slice(-14)}|zion.{0,6}s.hill`, 'i');
  const knowing = files.filter((file) => telling.test(readFileSync(file, 'utf8')));
  expect(knowing.length).toBeGreaterThan(0);
  expect(knowing.filter((file) => !file.includes(name))).toEqual([]);
});

test('the link unfolds with the church’s name and picture, and asks not to be indexed', async ({
  page,
  request,
}) => {
  await page.goto(address);
  const meta = (key: string) =>
    page.locator(`meta[name="${key}"], meta[property="${key}"]`).getAttribute('content');
  expect(await meta('robots')).toBe('noindex');
  expect(await meta('showcase')).toBe(name);
  expect(await meta('og:title')).toBe(church);
  await expect(page.locator('link[rel=canonical]')).toHaveAttribute(
    'href',
    RegExp(`/for/${name}$`),
  );

  const picture = await request.get(server.url + new URL((await meta('og:image')) ?? '').pathname);
  const outline = (image: sharp.Sharp) => image.resize(6, 6).greyscale().raw().toBuffer();
  const shown = await outline(
    sharp(await picture.body()).extract({ left: 790, top: 195, width: 240, height: 240 }),
  );
  const given = await outline(
    sharp(media.picture).extract({ left: 180, top: 180, width: 720, height: 720 }),
  );
  expect(Math.max(...given.map((grey, at) => Math.abs(grey - (shown[at] ?? 0))))).toBeLessThan(12);

  const file = await request.head(`${server.url}/showcases/${name}/el-vive.mp4`);
  expect(file.headers()['x-robots-tag']).toBe('noindex');
  const scripts = new Set(
    project.read(`dist/for/${name}.html`).match(/(?<=(href|src)=")\/assets\/[\w-]+\.js/g),
  );
  const sizes = [...scripts].map((script) => gzipSync(project.read(`dist${script}`)).length);
  expect(sizes.reduce((sum, size) => sum + size)).toBeLessThanOrEqual(150_000);
});

test('every tab is accessible and says nothing of samples, and the ZIP holds the files', async ({
  page,
  visit,
}) => {
  await visit(address);
  await expect(page.getByRole('heading', { level: 1 })).toHaveText(church);
  const tabs = page.getByRole('tab');
  await expect(tabs).toHaveText([
    'Full Sermon',
    'Short Videos',
    'Pictures',
    'Podcast',
    'Transcript',
    'Documents',
  ]);
  await page.getByRole('button', { name: 'Play Él Vive' }).click();
  await expect(page.locator('video track')).toHaveAttribute('srclang', 'es');
  for (const tab of await tabs.all()) {
    await tab.click();
    await expect(tab).toHaveAttribute('aria-selected', 'true');
    await expect(page.getByRole('main')).not.toContainText(/sample/i);
    await expectAccessible(page, await tab.innerText(), undefined, 'main');
  }
  await expect(page.getByRole('region', { name: /^Document/ })).toHaveText(hostile);

  const saving = page.waitForEvent('download');
  await page.getByRole('button', { name: 'Download All Content' }).click();
  const files = unzipSync(readFileSync(await (await saving).path()));
  const endings = Object.keys(files).map((file) => file.split('.').at(-1));
  expect(endings.toSorted().join(' ')).toBe('jpg jpg mp3 mp4 mp4 mp4 mp4 pdf srt txt txt txt txt');
  expect(
    readFileSync(project.at(`dist/showcases/${name}/el-vive.mp4`)).equals(
      files['full-sermon-él-vive.mp4'],
    ),
  ).toBe(true);
  expect(strFromU8(files['full-transcript.txt'] ?? Buffer.of())).toMatch(/^Good morning/);
});

test('Back returns to the tab that was open, with no network and after a reload', async ({
  page,
  visit,
}) => {
  const chosen = page.getByRole('tab', { selected: true });
  async function leave() {
    // Two clicks on one spot can come quickly enough to count as a double click.
    await page.getByRole('link', { name: 'Start the Monthly Plan' }).press('Enter');
    await expect(page).toHaveTitle(/^Checkout/);
  }
  await visit(`${address}?tab=podcast`);
  await leave();
  await page.route('**/showcase.json', (request) => request.abort());
  await page.goBack();
  await expect(chosen).toHaveText('Podcast');
  await page.unroute('**/showcase.json');

  await leave();
  await page.reload();
  await hydrated(page);
  await page.goBack();
  await expect(chosen).toHaveText('Podcast');
  expect(await page.title()).toContain(church);
});

test('a caption’s long link wraps on a phone', async ({ page, visit }) => {
  await page.setViewportSize({ width: 390, height: 844 });
  await visit(`${address}?tab=shorts`);
  await expect(page.getByText('https://example.org/aaa')).toBeVisible();
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
});

test('a guessed address and a deleted sample have no page', async ({ page, visit, allow }) => {
  allow(/status of 404/);
  for (const path of ['/for/zions-hill-pena-sons', '/for', '/ascent-church']) {
    await visit(server.url + path);
    await expect(page).toHaveTitle(/^Page not found/);
  }
});

test('a mistake stops the build with one line, and leaves the last good site', async () => {
  const file = `showcases/${name}/showcase.yaml`;
  project.edit(file, 'message:', 'mesage: Hello');
  const { code, stderr } = await project.node('scripts/build.ts');
  expect(code).toBe(1);
  expect(stderr).toMatch(RegExp(`^${file}, line \\d+: .*Did you mean "message"\\?\n$`));
  expect((await fetch(address)).status).toBe(200);
});
