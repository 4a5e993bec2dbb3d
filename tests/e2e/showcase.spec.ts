import { readFileSync } from 'node:fs';
import type { Locator, Page } from '@playwright/test';
import { strFromU8, unzipSync } from 'fflate';
import { expect, test } from './fixtures.ts';
import { openBeforeScripts } from './slow-scripts.ts';

const tab = (page: Page, name: string) => page.getByRole('tab', { name });
const button = (page: Page, name: string) => page.getByRole('button', { name });
const posts = (page: Page) => page.getByRole('tabpanel').getByRole('heading', { level: 3 });
const clipboard = (page: Page) => page.evaluate(() => navigator.clipboard.readText());

async function download(control: Locator) {
  const [file] = await Promise.all([control.page().waitForEvent('download'), control.click()]);
  return { name: file.suggestedFilename(), bytes: readFileSync(await file.path()) };
}

test.use({ permissions: ['clipboard-read', 'clipboard-write'] });

test('the chosen tab is in the address, and leaving a tab stops its video', async ({
  page,
  visit,
}) => {
  await visit('/campion-church?tab=shorts&utm_source=mail');
  await expect(page.getByRole('tab')).toHaveText([
    'Full Sermon',
    'Short Videos',
    'Announcements',
    'Transcript',
    'Reminder Post',
  ]);
  await expect(posts(page)).toHaveText([
    'Victory in Jesus',
    'Rewired for Victory',
    'Armor On',
    'Strength in God',
  ]);
  await button(page, 'Play Armor On').click();
  await expect(page.locator('video')).toBeVisible();

  await tab(page, 'Short Videos').press('ArrowRight');
  await expect(page).toHaveURL(/\?tab=announcements&utm_source=mail$/);
  await expect(tab(page, 'Announcements')).toBeFocused();
  await expect(posts(page)).toHaveText(['Service Invitation', 'Astonishing Discoveries Event']);
  await expect(page.locator('video')).toHaveCount(0);
  await tab(page, 'Reminder Post').click();
  await expect(posts(page)).toHaveText(['Eternal Values', 'Time with God']);

  await visit('/campion-church?tab=nonsense');
  await expect(tab(page, 'Full Sermon')).toHaveAttribute('aria-selected', 'true');
  await tab(page, 'Transcript').click();
  await tab(page, 'Full Sermon').click();
  await expect(page).toHaveURL('/campion-church');
});

test('the tab in the address shows before the scripts arrive, and keeps a pressed poster', async ({
  page,
}) => {
  const letScriptsArrive = await openBeforeScripts(page, '/campion-church?tab=shorts');
  const chosen = page.getByRole('tab', { selected: true });
  await expect(chosen).toHaveText('Short Videos');
  await expect(page.getByRole('tabpanel')).toHaveAccessibleName('Short Videos');
  await page.getByRole('link', { name: 'Play Armor On' }).click();

  await letScriptsArrive();
  await expect(page.locator('video')).toHaveJSProperty('paused', false);
  await expect(page).toHaveURL('/campion-church?tab=shorts');
  await tab(page, 'Full Sermon').click();
  await expect(chosen).toHaveText('Full Sermon');
  await expect(page.getByRole('tabpanel')).toHaveAccessibleName('Full Sermon');
});

test('copying fills the clipboard, also where there is no clipboard API', async ({
  page,
  visit,
}) => {
  // WebKit refuses a write made after the press, so it cannot wait for the machine to arrive.
  let arrive = () => {};
  const arrived = new Promise<void>((resolve) => (arrive = resolve));
  await page.route('**/assets/copy-actor-*.js', (route) => arrived.then(() => route.continue()));
  await visit('/campion-church');
  await button(page, 'Copy Description').click();
  await expect.poll(() => clipboard(page)).toContain('Sabbath School');
  arrive();
  await expect(button(page, 'Copied! (YouTube description)')).toBeFocused();
  expect(await clipboard(page)).toMatch(
    /Sabbath School 9:30 AM\nWorship 10:45 AM[^]+Monday-Thursday 8:30-5:00\nFriday 8:00-12:00/,
  );

  await page.evaluate(() => Object.defineProperty(navigator, 'clipboard', { configurable: true }));
  await button(page, 'Copy Title').click();
  await expect(button(page, 'Copied! (YouTube title)')).toBeFocused();
  await page.evaluate(() => Reflect.deleteProperty(navigator, 'clipboard'));
  expect(await clipboard(page)).toMatch(/Campion Church \| 9\/27\/25$/);
});

test('each download is the real file', async ({ page, visit, context }) => {
  await visit('/campion-church');
  const video = await download(page.getByRole('link', { name: 'Download Video' }));
  expect(video.name).toBe('campion-church-more-than-conquerors.mp4');
  expect(video.bytes.toString('latin1', 4, 8)).toBe('ftyp');

  await tab(page, 'Transcript').click();
  const text = await download(page.getByRole('link', { name: 'Download Text File' }));
  expect(text.name).toBe('campion-church-full-transcript.txt');
  expect(text.bytes.toString()).toBe(
    await page.getByRole('region', { name: 'Full transcript' }).textContent(),
  );
  expect(text.bytes.toString().split(/\s+/).length).toBeGreaterThanOrEqual(800);

  await tab(page, 'Announcements').click();
  const [opened] = await Promise.all([
    context.waitForEvent('page'),
    page.getByRole('link', { name: 'Download Image (Service Invitation)' }).click(),
  ]);
  await expect(opened.locator('img')).toHaveJSProperty('naturalWidth', 1080);
});

test('Download All Content gives a whole ZIP, or says that it could not', async ({
  page,
  visit,
  allow,
}) => {
  allow(/Failed to load resource.*ascent-quote/);
  await page.route('**/ascent-quote.jpg', (route) => route.abort());
  await visit('/ascent-church');
  await button(page, 'Download All Content').click();
  await expect(page.getByText('The download could not be made')).toBeVisible();

  await page.unroute('**/ascent-quote.jpg');
  const zip = await download(button(page, 'Download All Content'));
  expect(zip.name).toBe('ascent-church.zip');
  await expect(page.getByText('The download could not be made')).toBeHidden({ timeout: 3000 });
  const files = unzipSync(zip.bytes);
  const count = (ending: string) =>
    Object.keys(files).filter((name) => name.endsWith(ending)).length;
  expect(['.mp4', '.vtt', '.jpg', '-caption.txt'].map(count)).toEqual([4, 4, 5, 7]);
  expect(
    readFileSync('public/pictures/ascent-quote.jpg').equals(
      files['reminder-1-he-will-not-slumber.jpg'] ?? Buffer.of(),
    ),
  ).toBe(true);
  expect(strFromU8(files['full-transcript.txt'] ?? Buffer.of())).toContain('songs of ascents');
});

test.describe('without JavaScript', () => {
  test.use({ javaScriptEnabled: false });

  test('all five tabs can be read, and a poster links to its video', async ({ page }) => {
    await page.goto('/campion-church');
    await expect(page.getByRole('tabpanel')).toHaveCount(5);
    await expect(page.getByText('Happy Sabbath, church.')).toBeVisible();
    await expect(page.getByRole('link', { name: 'Play Armor On' })).toHaveAttribute(
      'href',
      '/films/armor-on.mp4',
    );
    await expect(page.getByRole('button', { name: /Copy|Download/ })).toHaveCount(0);
  });
});
