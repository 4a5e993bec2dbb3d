// What one browser knows of its earlier checkouts.
import { expect, hydrated, test, touchPhone } from '../fixtures.ts';
import {
  checkouts,
  newTab,
  openFlow,
  paymentPage,
  planDialog,
  prepare,
  startCheckout,
  submitButton,
} from '../flows.ts';
import { expectAnswers, fill, newEmail, pay } from '../forms.ts';

test.use(touchPhone);

test.beforeEach(async ({ page, allow }) => {
  allow(/ERR_FAILED|status of [45]/);
  await page.clock.install();
});

test('a draft left on another page is gone after paying', async ({ page, context, visit }) => {
  const email = newEmail();
  await prepare(page, planDialog, email);
  await visit('/team');
  const other = await context.newPage();
  await prepare(other, paymentPage, email);
  await pay(await startCheckout(other, paymentPage));

  for (const flow of checkouts) {
    await openFlow(page, flow);
    await expectAnswers(page, { Email: '' });
  }
});

test('a payment whose success page never loaded is found too', async ({ page }) => {
  const email = newEmail();
  await prepare(page, paymentPage, email);
  await page.route('**/assets/*.js', (route) =>
    page.url().includes('success') ? route.abort() : route.fallback(),
  );
  await submitButton(page).tap();
  await page.getByRole('button', { name: 'Pay $997' }).click();
  await page.waitForURL(/payment-success/);
  await page.close();

  const later = await newTab(page);
  await prepare(later, paymentPage, email);
  await submitButton(later).tap();
  await expect(later.getByRole('group', { name: /has already paid for the plan/ })).toBeFocused();
});

test("a payment made after Cancel keeps the dialog's name and ministry", async ({
  page,
  leads,
}) => {
  const email = newEmail();
  await prepare(page, paymentPage, 'typed-earlier@example.org');
  await prepare(page, planDialog, email);
  await fill(page, { Name: 'Ruth Boaz', 'Church or ministry': 'Harvest Chapel' });
  const tab = await startCheckout(page, planDialog);
  await tab.getByRole('link', { name: 'Cancel' }).tap();
  await hydrated(tab);
  await pay(await startCheckout(tab, paymentPage));

  const payments = async () => (await leads(email)).filter(({ form }) => form === 'payment');
  await expect
    .poll(async () => JSON.stringify(await payments()))
    .toMatch(/Ruth Boaz.*Harvest Chapel/);
});
