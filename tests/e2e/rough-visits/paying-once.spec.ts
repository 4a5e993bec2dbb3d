import type { Page } from '@playwright/test';
import { expect, hydrated, test, touchPhone } from '../fixtures.ts';
import {
  checkouts,
  openFlow,
  paymentPage,
  planDialog,
  prepare,
  startCheckout,
  submitButton,
} from '../flows.ts';
import { aboutAnswers, button, expectAnswers, newEmail, pay, payPage, toasts } from '../forms.ts';
import { cutLine, holdReplies, skipUntil, takeAMoment } from '../line.ts';

test.use(touchPhone);

for (const flow of checkouts) {
  test(`paying in another tab clears ${flow.name}, which then warns before a second subscription`, async ({
    page,
    context,
    leads,
  }) => {
    const email = newEmail();
    await page.clock.install();
    await prepare(page, flow, email);
    const other = await context.newPage();
    await prepare(other, flow, email);
    await pay(await startCheckout(other, flow));

    await page.bringToFront();
    await expect(page.getByRole('dialog')).toBeHidden();
    await flow.opener?.(page).tap();
    await expectAnswers(page, { Email: '' });
    await openFlow(page, flow);
    await expectAnswers(page, { Email: '' });

    const tabs = context.pages().length;
    await flow.answer(page, email);
    await submitButton(page).tap();
    await expect(page.getByRole('group', { name: /already paid.*\$997/ })).toBeFocused();
    expect(context.pages()).toHaveLength(tabs);
    expect((await leads(email)).filter(({ form }) => form === 'payment')).toHaveLength(1);

    await takeAMoment(page);
    const tab = await startCheckout(page, flow, button(page, 'Subscribe again'));
    await expect(tab).toHaveURL(payPage);
  });

  test(`a second try from ${flow.name} takes the failure away`, async ({ page, allow, leads }) => {
    allow(/ERR_FAILED/);
    const email = newEmail();
    await page.clock.install();
    await prepare(page, flow, email);
    const mend = await cutLine(page, flow.to);
    await submitButton(page).tap();
    await skipUntil(page.getByText(flow.failure, { exact: true }));

    mend();
    await takeAMoment(page);
    const tab = await startCheckout(page, flow);
    await expect(tab).toHaveURL(payPage);
    expect(await toasts(page).allTextContents()).toEqual([]);
    expect(await leads(email)).toHaveLength(flow === planDialog ? 1 : 0);
  });
}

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

test("a buyer's checkout stays open when someone else types their email", async ({
  page,
  browser,
  baseURL,
}) => {
  const email = newEmail();
  await prepare(page, paymentPage, email);
  await expect(await startCheckout(page, paymentPage)).toHaveURL(payPage);

  const elsewhere = await browser.newContext({ ...touchPhone, baseURL });
  const stranger = await elsewhere.newPage();
  await prepare(stranger, planDialog, email);
  await expect(await startCheckout(stranger, planDialog)).toHaveURL(payPage);
  await elsewhere.close();

  await page.reload();
  await expect(page.getByRole('button', { name: 'Pay $997' })).toBeVisible();
  await pay(page);
});

async function reachPayPageInThisTab(page: Page, email: string) {
  await page.addInitScript(() => (window.open = () => null));
  await prepare(page, planDialog, email);
  await submitButton(page).tap();
  await page.waitForURL(payPage);
}

test("Back from the pay page keeps the dialog's answers, and the owner hears once", async ({
  page,
  leads,
}) => {
  const email = newEmail();
  await reachPayPageInThisTab(page, email);
  await page.goBack();
  await hydrated(page);
  await planDialog.opener(page).tap();
  await expectAnswers(page, aboutAnswers(email));

  await submitButton(page).tap();
  await page.waitForURL(payPage);
  expect(await leads(email)).toMatchObject([{ form: 'plan-interest' }]);
});

test("Cancel on the pay page keeps the dialog's answers", async ({ page }) => {
  const email = newEmail();
  await reachPayPageInThisTab(page, email);
  await page.getByRole('link', { name: 'Cancel' }).tap();
  await expect(page).toHaveURL('/payment');
  await expectAnswers(page, { Email: email });

  await page.getByRole('link', { name: 'Back to Pricing' }).tap();
  await planDialog.opener(page).tap();
  await expectAnswers(page, aboutAnswers(email));
});

test('Cancel in the new tab keeps the email, and reports no failure', async ({ page, told }) => {
  const email = newEmail();
  await prepare(page, planDialog, email);
  const tab = await startCheckout(page, planDialog);
  await tab.getByRole('link', { name: 'Cancel' }).tap();
  await hydrated(tab);
  await expectAnswers(tab, { Email: email });
  await pay(await startCheckout(tab, paymentPage));
  expect(told).toEqual([]);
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
