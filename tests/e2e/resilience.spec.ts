import type { Page } from '@playwright/test';
import { expect, hydrated, test } from './fixtures.ts';
import { openBeforeScripts } from './slow-scripts.ts';

const failedRequest = /Failed to load resource|Part of the site did not load/;

const barLink = (page: Page, name: string) => page.getByRole('banner').getByRole('link', { name });

test('a press before the scripts arrive takes effect, and the page stays where it was', async ({
  page,
}) => {
  const letScriptsArrive = await openBeforeScripts(page, '/');
  const closingCall = page.locator('main > section').last();
  await closingCall.getByRole('button', { name: 'Get a Free Sample Edit' }).click();
  const place = await page.evaluate(() => scrollY);
  expect(place).toBeGreaterThan(1000);
  await letScriptsArrive();
  await expect(page.getByRole('dialog')).toContainText('Step 1 of 3');
  expect(await page.evaluate(() => scrollY)).toBe(place);
});

test('Back returns to a place that was scrolled to before the scripts arrived', async ({
  page,
}) => {
  const letScriptsArrive = await openBeforeScripts(page, '/');
  await page.evaluate(
    () =>
      new Promise((resolve) => {
        addEventListener('scroll', resolve);
        scrollTo(0, 1500);
      }),
  );
  await letScriptsArrive();
  const place = await page.evaluate(() => scrollY);
  expect(place).toBeGreaterThan(1000);

  await barLink(page, 'Team').dispatchEvent('click');
  await expect(page).toHaveTitle(/team/);
  await page.goBack();
  await expect.poll(() => page.evaluate(() => scrollY)).toBe(place);
});

test('a new build costs an open tab one reload, with its draft intact', async ({
  page,
  visit,
  allow,
}) => {
  allow(failedRequest);
  await visit('/');
  await page.getByRole('button', { name: 'Get a Free Sample Edit' }).first().click();
  await page.getByRole('textbox', { name: /email/i }).fill('draft@example.org');
  await page.keyboard.press('Escape');

  // The server's build plays the new one: this tab is made to look older, and loses a file.
  await page
    .locator('script[src*=entry-client]')
    .evaluate((script) => script.setAttribute('src', '/assets/entry-client-old.js'));
  await page.route('**/assets/team-*.js', (route) => route.fulfill({ status: 404 }), { times: 1 });
  let loads = 0;
  page.on('load', () => loads++);

  await Promise.all([page.waitForEvent('load'), barLink(page, 'Team').click()]);
  await hydrated(page);
  await expect(page).toHaveTitle(/team/);
  await barLink(page, 'Home').click();
  await page.getByRole('button', { name: 'Get a Free Sample Edit' }).first().click();
  await expect(page.getByRole('textbox', { name: /email/i })).toHaveValue('draft@example.org');
  expect(loads).toBe(1);
});

test('offline, a dialog offers a retry, and opens on reconnecting', async ({
  page,
  context,
  visit,
  allow,
}) => {
  allow(failedRequest);
  await page.addInitScript(() => (window.requestIdleCallback = () => 0));
  await visit('/');
  await context.setOffline(true);

  await page.getByRole('button', { name: 'Chat with Us' }).click();
  await expect(page.getByRole('alert')).toContainText('didn’t load');
  await expect(page.getByRole('alert').getByRole('button', { name: 'Try again' })).toBeVisible();

  await context.setOffline(false);
  await expect(page.getByRole('dialog')).toContainText("Let's Connect!");
  await expect(page.locator('[role=alert]')).toHaveCount(0);
});

test('offline, a page offers a retry, which works on reconnecting', async ({
  page,
  context,
  visit,
  allow,
}) => {
  allow(failedRequest);
  await page.addInitScript(() => (window.requestIdleCallback = () => 0));
  await visit('/');
  await context.setOffline(true);

  await barLink(page, 'Team').click();
  await expect(page.getByRole('heading', { name: 'This page didn’t load' })).toBeVisible();
  const retry = page.getByRole('main').getByRole('button', { name: 'Try again' });
  await retry.click();
  await expect(retry).toContainText('Still no connection');

  await context.setOffline(false);
  await Promise.all([page.waitForEvent('load'), retry.click()]);
  await expect(page).toHaveTitle(/team/);
  await expect(retry).toBeHidden();
});

test('a crash in the chat panel leaves the page standing', async ({ page, visit, allow }) => {
  allow(/No time zones here/);
  await visit('/');
  await page.evaluate(() => {
    Intl.DateTimeFormat.prototype.formatToParts = () => {
      throw new Error('No time zones here');
    };
  });
  await page.getByRole('button', { name: 'Chat with Us' }).click();
  await expect(page.getByRole('alert').getByRole('button', { name: 'Try again' })).toBeVisible();
  await expect(page.getByRole('heading', { name: /Preach it once/ })).toBeVisible();
});

test('when the whole site crashes as it starts, Try again reloads it', async ({ page, allow }) => {
  allow(/No observer yet/);
  // The top bar measures itself as it starts, so this takes the shell down on the first load only.
  await page.addInitScript(() => {
    if (sessionStorage.crashed) return;
    sessionStorage.crashed = true;
    ResizeObserver.prototype.observe = () => {
      throw new Error('No observer yet');
    };
  });
  await page.goto('/team');
  await expect(page.getByRole('heading', { name: 'This page didn’t load' })).toBeVisible();
  await page.getByRole('button', { name: 'Try again' }).click();
  await expect(barLink(page, 'Team')).toBeVisible();
});
