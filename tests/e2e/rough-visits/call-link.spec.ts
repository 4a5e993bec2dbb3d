// What the page behind a call's link says must fit that call.
import type { Page } from '@playwright/test';
import { expect, test, touchPhone } from '../fixtures.ts';
import { booking, newTab, prepare, submitButton } from '../flows.ts';
import { button, newEmail } from '../forms.ts';
import { brand } from '#content/brand.ts';

test.use(touchPhone);

test.beforeEach(async ({ page, allow }) => {
  allow(/ERR_FAILED|status of [45]/);
  await page.clock.install();
});

const linkOn = (page: Page) => page.getByRole('link', { name: 'Move or cancel' });

test('with the trap autofilled no email is promised, and the link is there to keep', async ({
  page,
}) => {
  const email = newEmail();
  await prepare(page, booking, email);
  await page.locator('[name=trap]').fill('Autofilled', { force: true });
  await submitButton(page).tap();

  await expect(page.getByText(/cannot email you just now, so please keep the link/)).toBeVisible();
  await expect(page.getByText(/We'll send/)).toHaveCount(0);
  await page.reload();
  await expect(page.getByRole('link', { name: /\/booking#[\da-f]{32}$/ })).toBeVisible();
  await expect(page.getByText(/We'll send/)).toHaveCount(0);

  await linkOn(page).tap();
  for (const name of ['Cancel This Call', 'Yes, Cancel It'])
    await button(page, name).press('Enter');
  await expect(
    page.getByText(/cannot email you just now, so please update your calendar/),
  ).toBeVisible();
});

test('a phone call with no number says to ring us, on both pages', async ({ page }) => {
  await prepare(page, booking, newEmail());
  await page.getByRole('radiogroup', { name: 'Call type' }).getByText('Phone').tap();
  await submitButton(page).tap();
  const instruction = `You gave us no number, so please ring us on ${brand.phone}`;
  await expect(page.getByRole('main')).toContainText(instruction);

  const tab = await newTab(page, await linkOn(page).getAttribute('href'));
  await expect(button(tab, 'Move This Call')).toBeVisible();
  await expect(tab.getByRole('main')).toContainText(instruction);
});

test('on a device in Berlin, the times for a call booked in Helsinki are not called local', async ({
  page,
  browser,
  baseURL,
}) => {
  await prepare(page, booking, newEmail());
  await submitButton(page).tap();
  const link = await linkOn(page).getAttribute('href');
  const berlin = await browser.newPage({ ...touchPhone, baseURL, timezoneId: 'Europe/Berlin' });
  await berlin.goto(link);
  await button(berlin, 'Move This Call').tap();

  await expect(berlin.getByText(/^Helsinki Time \(/)).toBeVisible();
  await expect(berlin.getByText(/Local Time/)).toHaveCount(0);
  await berlin.close();
});
