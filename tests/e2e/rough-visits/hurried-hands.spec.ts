// Taps that land where, or when, they were not meant to.
import { expect, hydrated, test, touchPhone } from '../fixtures.ts';
import { openFlow, paymentPage, planDialog, prepare, submitButton, wizard } from '../flows.ts';
import { aboutAnswers, button, fill, newEmail, toasts } from '../forms.ts';
import { holdReplies, stopClock } from '../line.ts';

test.use({ ...touchPhone, contextOptions: { reducedMotion: 'reduce' } });

test.beforeEach(({ page }) => page.clock.install());

test('a double click on Next goes one step on, though step 2 is already filled', async ({
  page,
}) => {
  const step = page.getByText(/^Step \d of 3/);
  await openFlow(page, wizard);
  await fill(page, aboutAnswers(newEmail()));
  await button(page, 'Next').tap();
  await fill(page, { 'Link to your video': 'https://video.example.org/1' });
  await button(page, 'Previous').press('Enter');
  await expect(step).toContainText('Step 1');
  await stopClock(page);
  await button(page, 'Next').dblclick();
  await page.clock.runFor(1000);
  await expect(step).toContainText('Step 2');
});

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

test('a link calls checkout off at the tap, though its page is slow to load', async ({ page }) => {
  await page.route('**/assets/team-*.js', () => {});
  await prepare(page, paymentPage, newEmail());
  const replies = await holdReplies(page, paymentPage.to);
  await submitButton(page).tap();
  await replies.answered();
  await page.getByRole('contentinfo').getByRole('link', { name: 'Team', exact: true }).tap();
  await expect(toasts(page)).toHaveText(['Checkout was not opened']);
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
