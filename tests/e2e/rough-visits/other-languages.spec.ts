// Translated pages, other scripts, and an extension that meddles with a field.
import { expect, test, touchPhone } from '../fixtures.ts';
import { booking, contactPage, openFlow, prepare, submitButton, wizard } from '../flows.ts';
import { button, confirmation, expectAnswers, fill, newEmail, textbox, toasts } from '../forms.ts';
import { holdReplies } from '../line.ts';
import { translate } from '../meddling.ts';

test.use(touchPhone);

test('translated, the booking form changes its labels and is sent', async ({ page, leads }) => {
  const email = newEmail();
  const label = submitButton(page).locator('font > font');
  await openFlow(page, booking);
  await translate(page);
  await submitButton(page).tap();
  await expect(page.locator(':focus')).toHaveAttribute('aria-invalid', 'true');
  await button(page, 'Dismiss notification').press('Enter');
  await booking.answer(page, email);
  await expect(page.getByText(/is required/)).toHaveCount(0);
  await expect(label).toHaveText(/^Book .* at 10:00 AM$/);

  const line = await holdReplies(page, booking.to);
  await submitButton(page).tap();
  await expect(label).toHaveText([booking.busy]);
  line.release();
  await expect(toasts(page).locator('font > font')).toHaveText([booking.success]);
  await expect(page.getByText(booking.busy)).toBeHidden();
  await expect(confirmation(page)).toContainText('10:00 AM');
  await expect(page.getByText('didn’t load')).toBeHidden();
  expect(await leads(email)).toHaveLength(1);
});

test('an address at straße.example, typed key by key, is not sent to strasse.example', async ({
  page,
  leads,
}) => {
  const message = crypto.randomUUID();
  await openFlow(page, contactPage);
  await fill(page, { Name: 'Test Pastor', Message: message });
  await textbox(page, 'Email').pressSequentially('info@straße.example');
  await expectAnswers(page, { Email: 'info@straße.example' });
  await submitButton(page).tap();

  await expect(page.getByText(contactPage.success)).toBeVisible();
  const [lead] = await leads(message);
  const domain = String(lead.payload.email).replace(/^info@/, '');
  expect(new URL(`http://${domain}`).hostname).toBe('xn--strae-oqa.example');
});

test('an answer in Hebrew runs right to left', async ({ page }) => {
  await prepare(page, contactPage, newEmail());
  await fill(page, { Message: 'שלום' });
  await expect(textbox(page, 'Message')).toHaveCSS('direction', 'rtl');
  await expect(textbox(page, 'Name')).toHaveCSS('direction', 'ltr');
});

test('a crash in the wizard leaves the page, and the next press reopens it', async ({
  page,
  allow,
}) => {
  allow(/Meddled with/);
  await openFlow(page, wizard);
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
  await wizard.opener(page).tap();
  await expectAnswers(page, { Name: 'Test Pastor' });
  await button(page, 'Close').tap();
  await expect(page.getByRole('dialog')).toBeHidden();
  await expect(page.getByRole('alert')).toBeHidden();
});
