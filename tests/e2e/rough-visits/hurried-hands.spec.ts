// Taps that land where, or when, they were not meant to.
import { expect, hydrated, test, touchPhone } from '../fixtures.ts';
import { planDialog } from '../flows.ts';
import { button } from '../forms.ts';

test.use({ ...touchPhone, contextOptions: { reducedMotion: 'reduce' } });

test.beforeEach(({ page }) => page.clock.install());

test('a tap on the dimmed area beside the menu only closes it', async ({ page, visit }) => {
  await visit('/pricing');
  const y = 700;
  await planDialog.opener(page).evaluate((plan, middle) => {
    const { top, height } = plan.getBoundingClientRect();
    scrollBy({ top: top + height / 2 - middle, behavior: 'instant' });
  }, y);
  const menu = page.getByRole('navigation', { name: 'Menu' });
  await button(page, 'Menu').press('Enter');
  await expect(menu).toBeVisible();
  await page.clock.runFor(100);
  await page.touchscreen.tap(195, y);

  await expect(menu).toBeHidden();
  await page.clock.runFor(1000);
  await expect(page.getByRole('dialog')).toBeHidden();
  await page.touchscreen.tap(195, y);
  await expect(page.getByRole('dialog', { name: /^Start Professional/ })).toBeVisible();
});

test("a retry is offered while the calendar's own script hangs, and withdrawn when it comes", async ({
  page,
}) => {
  let arrive = () => {};
  const arrived = new Promise<void>((resolve) => (arrive = resolve));
  await page.route('**/assets/schedule-*.js', (route) => arrived.then(() => route.continue()));
  await page.goto('/book-call', { waitUntil: 'commit' });
  await hydrated(page);
  await page.clock.fastForward(8000);
  await expect(button(page, 'Try again')).toBeInViewport();

  arrive();
  await expect(page.getByRole('radio', { name: '10:00 AM' })).toBeEnabled();
  await expect(button(page, 'Try again')).toBeHidden();
});
