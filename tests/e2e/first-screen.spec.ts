import { desktop, expect, hydrated, phone, test } from './fixtures.ts';
import { routes } from './routes.ts';

/** Where each line of text in view lies. */
function linesInView() {
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  const lines = [];
  while (walker.nextNode()) {
    if (!walker.currentNode.parentElement.checkVisibility()) continue;
    const range = new Range();
    range.selectNode(walker.currentNode);
    for (const { x, y, width } of range.getClientRects()) {
      if (y < innerHeight) lines.push({ text: walker.currentNode.textContent, x, y, width });
    }
  }
  return lines;
}

for (const size of [phone, desktop]) {
  test(`at ${size.width} px no first screen moves when the fonts arrive`, async ({ page }) => {
    let held = [];
    await page.setViewportSize(size);
    await page.route('**/assets/*.js', () => {});
    await page.route('**/assets/*.woff2', (route) => void held.push(route));
    for (const { path } of routes) {
      held = [];
      await page.goto(path, { waitUntil: 'domcontentloaded' });
      await expect(page.locator('html')).not.toHaveAttribute('data-first-frame');
      await page.evaluate(() => dispatchEvent(new Event('scroll')));
      await expect.poll(() => held.length, { intervals: [20] }).toBe(2);
      const before = await page.evaluate(linesInView);
      expect(before.length).toBeGreaterThan(5);

      await Promise.all(held.map((route) => route.continue()));
      await page.waitForFunction(() => [...document.fonts].some((f) => f.weight === '100 900'));
      // Within 2 px, for rounding. Browsers count a shift from 3.
      const near = (value) => expect.closeTo(value, -0.6);
      expect.soft(await page.evaluate(linesInView), path).toEqual(
        before.map(({ text, x, y, width }) => ({
          text,
          x: near(x),
          y: near(y),
          width: near(width),
        })),
      );
    }
  });
}

test("Home's window comes with the page, and is fetched when a link leads there", async ({
  page,
  visit,
}) => {
  const art = page.locator('[data-hero-art]');
  await visit('/');
  await expect(art.locator('svg')).toBeVisible();
  await expect(art.locator('img')).toBeHidden();
  const drawn = await art.locator('svg').boundingBox();

  await page.getByRole('banner').getByRole('link', { name: 'Team', exact: true }).click();
  await expect(page).toHaveTitle(/team/);
  await page.getByRole('banner').getByRole('link', { name: 'Home', exact: true }).click();
  await expect(art.locator('img')).toHaveJSProperty('naturalWidth', 620);
  expect(await art.locator('img').boundingBox()).toEqual(drawn);
});

test('a page has its full height before its scripts arrive, so a scroll moves no button', async ({
  page,
}) => {
  const height = () => page.evaluate(() => document.documentElement.scrollHeight);
  await page.route('**/assets/*.{js,woff2}', () => {});
  await page.goto('/', { waitUntil: 'domcontentloaded' });
  await expect(page.getByRole('contentinfo')).toBeVisible();
  const before = await height();
  await page.getByRole('contentinfo').scrollIntoViewIfNeeded();
  await page.evaluate(() => new Promise(requestAnimationFrame));
  expect(await height()).toBe(before);
});

test('a press before the scripts arrive fetches the wizard along with them', async ({ page }) => {
  const asked: string[] = [];
  await page.route('**/assets/*.js', (route) => void asked.push(route.request().url()));
  await page.goto('/', { waitUntil: 'domcontentloaded' });
  const button = page.getByRole('button', { name: 'Get a Free Sample Edit' }).first();
  await button.hover();
  expect(asked.join()).not.toContain('/wizard-');
  await button.click();
  await expect.poll(() => asked.join()).toContain('/wizard-');
});

test('a link within a page, a reload and Back all find their place', async ({ page, visit }) => {
  await page.setViewportSize(phone);
  // As in Safari, which would not make up for sections that change their height.
  await page.addInitScript(() => {
    const sheet = new CSSStyleSheet();
    sheet.replaceSync('* { overflow-anchor: none }');
    document.adoptedStyleSheets = [sheet];
  });
  const heading = page.getByRole('heading', { name: 'Seeing or erasing your information' });
  await page.route('**/assets/*.js', () => {});
  await page.goto('/privacy', { waitUntil: 'domcontentloaded' });
  await page.getByRole('link', { name: 'Seeing or erasing your information' }).click();
  await expect(heading).toBeInViewport();

  await page.unrouteAll();
  await visit('/');
  const link = page.getByRole('contentinfo').getByRole('link', { name: 'Team', exact: true });
  await link.scrollIntoViewIfNeeded();
  const place = await link.boundingBox();
  await page.reload();
  await hydrated(page);
  await expect.poll(() => link.boundingBox()).toEqual(place);

  await link.click();
  await expect(page).toHaveTitle(/team/);
  await page.goBack();
  await expect.poll(() => link.boundingBox()).toEqual(place);
});
