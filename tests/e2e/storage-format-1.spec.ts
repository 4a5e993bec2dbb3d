// `storage-format-1.json` is what format version 1 left in a browser, with its server away.
import type { Page } from '@playwright/test';
import saved from './storage-format-1.json' with { type: 'json' };
import { expect, test, touchPhone } from './fixtures.ts';
import {
  application,
  booking,
  contactPage,
  openFlow,
  paymentPage,
  planDialog,
  startCheckout,
  submitButton,
  wizard,
} from './flows.ts';
import { button, expectAnswers, payPage, toasts } from './forms.ts';
import { idIn, restoreStorage } from './released-storage.ts';

test.use(touchPhone);

const emailOf = (name: string) => `${name}@first-release.example.org`;

const restore = (page: Page, storage: object) => restoreStorage(page, storage, saved.capturedAt);

for (const [form, flow] of Object.entries({
  contact: contactPage,
  hiring: application,
  'book-call': booking,
})) {
  test(`its draft of ${flow.name} opens, and is sent under the same id`, async ({
    page,
    leads,
  }) => {
    await restore(page, saved[form]);
    await openFlow(page, flow);
    await expectAnswers(page, { Email: emailOf(form) });
    await submitButton(page).tap();

    await expect(toasts(page)).toHaveText([flow.success]);
    expect(await leads(emailOf(form))).toMatchObject([
      { form, payload: { submission_id: idIn(saved[form]) } },
    ]);
  });
}

test('its draft of the wizard opens, and is sent', async ({ page, leads }) => {
  await restore(page, saved['free-sample']);
  await openFlow(page, wizard);
  await button(page, 'Next').press('Enter');
  await expectAnswers(page, { 'Link to your video': 'https://video.example.org/1' });
  await button(page, 'Next').press('Enter');
  await expect(page.getByRole('checkbox')).toBeChecked();
  await submitButton(page).tap();

  await expect(toasts(page)).toHaveText([wizard.success]);
  expect(await leads(emailOf('free-sample'))).toHaveLength(1);
});

test('its waiting sample request is delivered', async ({ page, visit, leads }) => {
  await restore(page, saved.outbox);
  await visit('/team');

  await expect(toasts(page)).toHaveText(['The free sample request has reached us']);
  expect(await leads(emailOf('outbox'))).toMatchObject([
    { payload: { submission_id: idIn(saved.outbox) } },
  ]);
});

test('its waiting plan enquiry is delivered, and its draft leads to checkout with no second', async ({
  page,
  leads,
}) => {
  await restore(page, saved.plan);
  await openFlow(page, planDialog);
  await expect.poll(() => leads(emailOf('plan'))).toHaveLength(1);
  await expect(await startCheckout(page, planDialog)).toHaveURL(payPage);
  expect(await leads(emailOf('plan'))).toMatchObject([{ form: 'plan-interest' }]);
});

test('its draft of the payment page leads to checkout', async ({ page }) => {
  await restore(page, saved.payment);
  await openFlow(page, paymentPage);
  await expectAnswers(page, { Email: emailOf('payment') });
  await expect(await startCheckout(page, paymentPage)).toHaveURL(payPage);
});
