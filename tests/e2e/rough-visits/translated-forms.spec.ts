import type { Page } from '@playwright/test';
import { expect, test, touchPhone } from '../fixtures.ts';
import {
  booking,
  checkouts,
  contactDialog,
  forms,
  openFlow,
  planDialog,
  startCheckout,
  submitButton,
  wizard,
} from '../flows.ts';
import { button, confirmation, expectAnswers, fill, newEmail, pay, toasts } from '../forms.ts';
import { cutLine, holdReplies, skipUntil, takeAMoment } from '../line.ts';
import { translate } from '../meddling.ts';

test.use(touchPhone);

const translatedLabel = (page: Page) => submitButton(page).locator('font > font');

for (const flow of forms) {
  test(`translated, ${flow.name} changes its labels and is sent`, async ({ page, leads }) => {
    const email = newEmail();
    await openFlow(page, flow);
    await translate(page);
    if (flow !== wizard) {
      await submitButton(page).tap();
      await expect(page.locator(':focus')).toHaveAttribute('aria-invalid', 'true');
      await button(page, 'Dismiss notification').press('Enter');
    }
    await flow.answer(page, email);
    await expect(page.getByText(/is required/)).toHaveCount(0);
    if (flow === wizard) await expect(page.getByText('Step 3 of 3')).toBeVisible();
    if (flow === booking) await expect(translatedLabel(page)).toHaveText(/^Book .* at 10:00 AM$/);

    const line = await holdReplies(page, flow.to);
    await submitButton(page).tap();
    await expect(translatedLabel(page)).toHaveText([flow.busy]);
    line.release();
    await expect(toasts(page).locator('font > font')).toHaveText([flow.success]);
    await expect(page.getByText(flow.busy)).toBeHidden();
    if (flow === booking) await expect(confirmation(page)).toContainText('10:00 AM');
    await expect(page.getByText('didn’t load')).toBeHidden();
    expect(await leads(email)).toHaveLength(1);
  });
}

for (const flow of checkouts) {
  test(`translated, ${flow.name} fails, changes its labels and leads to a payment`, async ({
    page,
    allow,
  }) => {
    allow(/ERR_FAILED/);
    await page.clock.install();
    await openFlow(page, flow);
    await translate(page);
    await flow.answer(page, newEmail());
    const mend = await cutLine(page, flow.to);
    await submitButton(page).tap();
    await expect(translatedLabel(page)).toHaveText([flow.busy]);
    await skipUntil(page.getByText(flow.failure, { exact: true }));
    await expect(translatedLabel(page)).toHaveText(['Continue to Secure Checkout']);

    mend();
    await takeAMoment(page);
    await pay(await startCheckout(page, flow));
  });
}

test("translated, the outbox's notice changes its words", async ({ page, allow }) => {
  allow(/ERR_FAILED/);
  await page.clock.install();
  await openFlow(page, wizard);
  await translate(page);
  await wizard.answer(page, newEmail());
  const mend = await cutLine(page, wizard.to);
  await submitButton(page).tap();
  const words = page.getByRole('banner').locator('[aria-live] p');
  await expect(words).toHaveText('Saved on this device, still sending…');
  await skipUntil(button(page, 'Try now'));
  await expect(words).toHaveText('We cannot tell whether your free sample request arrived.');
  mend();
  await page.clock.fastForward(30_000);
  await expect(words).toBeHidden();
});

for (const flow of [wizard, contactDialog, planDialog]) {
  test(`a crash in ${flow.name} leaves the page, and the next press reopens it`, async ({
    page,
    allow,
  }) => {
    allow(/Meddled with/);
    await openFlow(page, flow);
    await fill(page, { Name: 'Test Pastor' });
    // As an extension might, this makes React throw when it next writes to the field.
    await page.getByRole('textbox', { name: 'Email' }).evaluate((input) => {
      Object.defineProperty(input, 'name', {
        set() {
          throw new Error('Meddled with');
        },
      });
    });
    await fill(page, { Email: 'pastor@example.org' });

    await expect(page.getByRole('dialog')).toBeHidden();
    await expect(page.getByRole('alert')).toContainText('Part of this page didn’t load');
    await expect(page.getByRole('heading', { level: 1 })).not.toContainText('didn’t load');
    await flow.opener(page).tap();
    await expectAnswers(page, { Name: 'Test Pastor' });
    await button(page, 'Close').tap();
    await expect(page.getByRole('dialog')).toBeHidden();
    await expect(page.getByRole('alert')).toBeHidden();
  });
}
