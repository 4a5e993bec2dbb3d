import type { Page } from '@playwright/test';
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
import { button, fill, newEmail, pay, payPage } from '../forms.ts';
import { cutLine, takeAMoment } from '../line.ts';

test.use(touchPhone);

test.beforeEach(async ({ page, allow }) => {
  allow(/ERR_FAILED/);
  await page.clock.install();
});

const payButton = (page: Page) => page.getByRole('button', { name: 'Pay $997' });

/** Pays while the status cannot be read. Gives what mends that. */
async function payUnconfirmed(page: Page, email: string) {
  await prepare(page, paymentPage, email);
  const mend = await cutLine(page, 'checkout-status');
  await submitButton(page).tap();
  await payButton(page).click();
  await expect(page.getByText('Could not confirm yet', { exact: true })).toBeVisible();
  return mend;
}

for (const flow of checkouts) {
  test(`${flow.name} tells everyone that paying again starts a second subscription`, async ({
    page,
  }) => {
    await openFlow(page, flow);
    await expect(page.getByText(/Paying again starts a second subscription/)).toBeVisible();
  });

  test(`${flow.name} checks a payment that the success page could not`, async ({
    page,
    context,
    leads,
  }) => {
    const email = newEmail();
    await payUnconfirmed(page, email);
    await page.close();
    const later = await newTab(page);
    await prepare(later, flow, email);
    await submitButton(later).tap();

    await expect(later.getByRole('group', { name: /has already paid for the plan/ })).toBeFocused();
    await expect.poll(() => context.pages().length).toBe(1);
    expect(await leads(email)).toMatchObject([{ form: 'payment' }]);
  });
}

test('while the status still cannot be read, going on takes a second yes', async ({ page }) => {
  const email = newEmail();
  await payUnconfirmed(page, email);
  await prepare(page, paymentPage, email);
  await submitButton(page).tap();
  await expect(page.getByRole('group', { name: /cannot tell whether.*\$997/ })).toBeFocused();

  await takeAMoment(page);
  await button(page, 'Go on anyway').tap();
  await expect(page).toHaveURL(payPage);
});

test('a payment whose success page never loaded is found too', async ({ page }) => {
  const email = newEmail();
  await prepare(page, paymentPage, email);
  await page.route('**/assets/*.js', (route) =>
    page.url().includes('success') ? route.abort() : route.fallback(),
  );
  await submitButton(page).tap();
  await payButton(page).click();
  await page.waitForURL(/payment-success/);
  await page.close();

  const later = await newTab(page);
  await prepare(later, paymentPage, email);
  await submitButton(later).tap();
  await expect(later.getByRole('group', { name: /has already paid for the plan/ })).toBeFocused();
});

test('a checkout under a misspelt email expires when it is corrected', async ({ page, leads }) => {
  const email = newEmail();
  await prepare(page, planDialog, email.replace('.org', '.ogr'));
  const first = await startCheckout(page, planDialog);
  await expect(payButton(first)).toBeVisible();
  await prepare(page, planDialog, email);
  await pay(await startCheckout(page, planDialog));

  await first.reload();
  await expect(first.getByText(/expired/i).first()).toBeVisible();
  await expect(payButton(first)).toBeHidden();
  const payments = (await leads(email.split('@')[0])).filter(({ form }) => form === 'payment');
  expect(payments).toHaveLength(1);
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
