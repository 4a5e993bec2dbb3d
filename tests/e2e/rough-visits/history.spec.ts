// Whatever covers the page has a history entry, which must never be left behind.
import type { Page } from '@playwright/test';
import { expect, hydrated, test, touchPhone } from '../fixtures.ts';
import { planDialog } from '../flows.ts';
import { button } from '../forms.ts';

test.use({ ...touchPhone, contextOptions: { reducedMotion: 'reduce' } });

const menu = (page: Page) => page.getByRole('navigation', { name: 'Menu' });

const place = (page: Page) => page.evaluate(() => Math.round(scrollY));

const heading = (page: Page) => page.getByRole('heading', { level: 1 }).textContent();

/** A layer's own history entry is taken away a moment after it closes. */
const entryNumber = (page: Page) =>
  page.evaluate(() => Reflect.get(window, 'navigation').currentEntry.index);

/** Comes to the pricing page from another by a link, and scrolls down it. */
async function arrive(page: Page) {
  await page.goto('/team');
  await hydrated(page);
  const first = await heading(page);
  await page.getByRole('contentinfo').getByRole('link', { name: 'Pricing', exact: true }).tap();
  await expect(planDialog.opener(page)).toBeVisible();
  await page.evaluate(() => scrollTo({ top: 300, behavior: 'instant' }));
  const entry = await entryNumber(page);

  return async function expectBackToLeave() {
    await expect.poll(() => entryNumber(page)).toBe(entry);
    await page.goBack();
    await expect(page).toHaveURL('/team');
    await expect.poll(() => heading(page)).toBe(first);
  };
}

test('Back closes the menu, and keeps the page and its place', async ({ page }) => {
  const expectBackToLeave = await arrive(page);
  await button(page, 'Menu').press('Enter');
  await expect(menu(page)).toBeVisible();

  await page.goBack();
  await expect(menu(page)).toBeHidden();
  await expect(page).toHaveURL('/pricing');
  await expect(button(page, 'Menu')).toBeFocused();
  expect(await place(page)).toBe(300);
  await expectBackToLeave();
});

test('a reload with a dialog open leaves no dead history entry', async ({ page }) => {
  const expectBackToLeave = await arrive(page);
  await planDialog.opener(page).press('Enter');
  await expect(page.getByRole('dialog')).toBeVisible();
  const before = await place(page);
  await page.reload();
  await hydrated(page);
  await expect.poll(() => place(page)).toBe(before);
  await expectBackToLeave();
});
