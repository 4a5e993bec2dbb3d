import { existsSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { builtSite } from '../support/server.ts';
import { expect, hydrated, test } from './fixtures.ts';

/** Answers as the plainest static host does: the file of that name or the 404 page, and no redirect. */
const hostStatically = (page: Page) =>
  page.route(/^[^?]*\/(?!assets|art|functions)[^?]*(\?.*)?$/, (route) => {
    const { pathname } = new URL(route.request().url());
    const file = `${builtSite}${pathname.replace(/^\/$/, '/index')}`;
    const path = [`${file}.html`, file].find((name) => /\.\w+$/.test(name) && existsSync(name));
    return route.fulfill(path ? { path } : { path: `${builtSite}/404.html`, status: 404 });
  });

const mistyped = [
  ['/Pricing', '/pricing', /^Pricing/],
  ['/SCBCNY?tab=shorts', '/scbcny?tab=shorts', /^SCBCNY/],
  ['/services', '/services/sermon-transformation', /^Sermon Transformation/],
  ['/Services/', '/services/sermon-transformation', /^Sermon Transformation/],
  ['/pricing.html', '/pricing', /^Pricing/],
  ['/index.html', '/', /^Digital media/],
  ['/careers#positions', '/hiring#positions', /^Careers/],
  ['/jobs', '/hiring', /^Careers/],
  ['/pricing!', '/pricing', /^Pricing/],
  ['/pricing”', '/pricing', /^Pricing/],
  ['/team).', '/team', /^Our team/],
] as const;

for (const host of ['npm start', 'a static host']) {
  test.describe(`under ${host}`, () => {
    test.beforeEach(async ({ page }) => {
      if (host !== 'npm start') await hostStatically(page);
    });

    test('a mistyped address reaches the page meant', async ({ page, allow }) => {
      if (host !== 'npm start') allow(/status of 404/);
      for (const [typed, meant, title] of mistyped) {
        await page.goto(typed, { waitUntil: 'commit' });
        await expect(page).toHaveURL(meant);
        await hydrated(page);
        await expect(page).toHaveTitle(title);
      }
    });

    test('a true 404 logs its own path, and no other', async ({ page, visit, allow }) => {
      allow(/status of 404/);
      const logged: string[] = [];
      page.on('console', (line) => line.text().startsWith('404') && logged.push(line.text()));
      await visit('/No/Such.html');
      await expect(page).toHaveTitle(/Page not found/);
      await expect(page.getByRole('heading', { name: 'Oops! Page not found' })).toBeVisible();
      await page.getByRole('link', { name: 'Return to Home' }).click();
      await expect(page.getByRole('heading', { name: /Preach it once/ })).toBeVisible();
      await expect(page.locator('meta[name=robots]')).toHaveCount(0);
      expect(logged).toEqual(['404: no page at /No/Such.html']);
    });
  });
}
