import { expectAccessible } from './axe.ts';
import { expect, phone, test } from './fixtures.ts';
import {
  bookButton,
  button,
  callAnswers,
  chooseCall,
  contactAnswers,
  fill,
  newEmail,
  openWizard,
  requestSample,
  textbox,
} from './forms.ts';
import { skipUntil } from './line.ts';

// Each route as it first loads is checked in every-route.spec.ts. These are the states behind a press.
test.use({ contextOptions: { reducedMotion: 'reduce' }, timezoneId: 'Europe/Helsinki' });

const shown = (page, text) => expect(page.getByText(text).first()).toBeVisible();

test('the menu, the chat panel and the 404 page', async ({ page, visit, allow }) => {
  allow(/status of 404/);
  await page.setViewportSize(phone);
  await visit('/nowhere');
  await button(page, 'Menu').click();
  await expectAccessible(page, 'the menu', [phone]);
  await page.keyboard.press('Escape');
  await expectAccessible(page, 'the 404 page');
  await button(page, 'Chat with Us').click();
  await shown(page, "Let's Connect!");
  await expectAccessible(page, 'the chat panel');
});

test('each step of the wizard, its errors and the outbox', async ({ page, visit, allow }) => {
  allow(/ERR_FAILED/);
  await page.clock.install();
  await page.route('**/intake/*', (route) => route.abort());
  await visit('/pricing');
  await openWizard(page);
  await textbox(page, 'Name').press('Enter');
  await shown(page, 'Your email address is required');
  await expectAccessible(page, 'step 1 with errors');
  await fill(page, { Name: 'A', Email: newEmail(), 'Church or ministry': 'M' });
  await button(page, 'Next').click();
  await fill(page, { 'Link to your video': 'youtu.be/A' });
  await expectAccessible(page, 'step 2');
  await button(page, 'Next').click();
  await button(page, 'Submit Request').click();
  await shown(page, 'Please complete all required fields');
  await expectAccessible(page, 'step 3 with its error and toast');

  await page.getByText('I confirm I want').click();
  await button(page, 'Submit Request').click();
  await skipUntil(button(page, 'Try now'));
  await expectAccessible(page, 'the outbox notice');
  await button(page, 'Discard').click();
  await shown(page, 'has stopped trying');
  await expectAccessible(page, 'the offer to undo');
});

test("the pricing page's dialogs, with errors and after a failure", async ({
  page,
  visit,
  allow,
}) => {
  allow(/ERR_FAILED/);
  await page.clock.install();
  await page.route('**/intake/*', (route) => route.abort());
  await visit('/pricing');
  await button(page, 'Start Professional Ministry').click();
  await button(page, 'Continue to Secure Checkout').click();
  await shown(page, 'Please fill required fields');
  await expectAccessible(page, 'the plan dialog');
  await button(page, 'Close').click();

  await page
    .getByRole('main')
    .getByRole('button', { name: /^Contact/ })
    .click();
  await fill(page, contactAnswers(newEmail()));
  await button(page, 'Send Message').click();
  await skipUntil(page.getByText('Error sending message'));
  await expectAccessible(page, 'the contact dialog');
});

for (const [path, submit] of [
  ['/contact', 'Send Message'],
  ['/hiring', 'Submit Application'],
  ['/payment', 'Continue to Secure Checkout'],
]) {
  test(`${path} with errors`, async ({ page, visit }) => {
    await visit(path);
    await button(page, submit).click();
    await expect(page.locator(':focus')).toHaveAttribute('aria-invalid', 'true');
    await expectAccessible(page, 'the errors');
  });
}

test('booking: its errors, calendar, slots and confirmation', async ({ page, visit }) => {
  await visit('/book-call');
  await page.locator('main [type=submit]').click();
  await shown(page, 'Please select date and time');
  await expectAccessible(page, 'the errors');
  await page.getByRole('combobox', { name: 'Date' }).click();
  await expect(page.getByRole('grid')).toBeVisible();
  await expectAccessible(page, 'the calendar');
  await page.keyboard.press('Escape');
  await chooseCall(page, '12:00 PM');
  await fill(page, callAnswers(newEmail()));
  await page.getByRole('button', { name: /^Change/ }).click();
  await expectAccessible(page, 'the slots and the zone list');
  await bookButton(page).click();
  await shown(page, 'Your call is booked');
  await expectAccessible(page, 'the confirmation');
});

test('the warning before a second subscription', async ({ page, visit }) => {
  await page.route('**/checkout-status', (route) => route.fulfill({ json: { status: 'active' } }));
  await visit('/payment-success?session_id=cs_test_1');
  await shown(page, /^Active$/);
  await visit('/payment');
  await fill(page, { Email: newEmail() });
  await button(page, 'Continue to Secure Checkout').click();
  await shown(page, 'has already paid');
  await expectAccessible(page, 'the warning');
});

test('each payment status', async ({ page, visit }) => {
  const statuses = {
    active: /^Active$/,
    processing: /^Processing$/,
    garbled: /^Could not confirm yet$/,
  };
  for (const [status, text] of Object.entries(statuses)) {
    await page.route('**/checkout-status', (route) => route.fulfill({ json: { status } }));
    await visit('/payment-success?session_id=cs_test_1');
    await shown(page, text);
    await expectAccessible(page, status);
  }
});

for (const path of ['/campion-church', '/ascent-church', '/scbcny']) {
  test(`the other tabs of ${path}`, async ({ page, visit }) => {
    await visit(path);
    const [, ...tabs] = await page.getByRole('tab').all();
    expect(tabs).toHaveLength(4);
    for (const tab of tabs) {
      await tab.click();
      await expect(tab).toHaveAttribute('aria-selected', 'true');
      await expectAccessible(
        page,
        await tab.innerText(),
        undefined,
        '[data-scope=tabs][data-part=root]',
      );
    }
  });
}

test('at 200% zoom, tabbing backwards never hides focus under the bar', async ({ page, visit }) => {
  await page.setViewportSize({ width: 640, height: 360 });
  await visit('/hiring');
  await button(page, 'Submit Application').focus();
  for (let presses = 0; presses < 15; presses += 1) {
    await page.keyboard.press('Shift+Tab');
    const clear = await page.evaluate(() => {
      const { x, y, width, height } = document.activeElement.getBoundingClientRect();
      return document.activeElement.contains(
        document.elementFromPoint(x + width / 2, y + height / 2),
      );
    });
    expect(clear, `after ${presses + 1} presses`).toBe(true);
  }
});

test('at 200% zoom the wizard, the chat panel and the menu can be used to the end', async ({
  page,
  visit,
}) => {
  await page.setViewportSize({ width: 640, height: 360 });
  await visit('/');
  await requestSample(page, newEmail());
  await shown(page, 'Free Video Edit Request Submitted!');
  await button(page, 'Dismiss notification').click();

  await button(page, 'Chat with Us').click();
  for (const text of ["Let's Connect!", 'WhatsApp', 'Philippines']) {
    const part = page.getByRole('dialog').getByText(text);
    await part.scrollIntoViewIfNeeded();
    await expect(part).toBeInViewport({ ratio: 0.9 });
  }
  await page.keyboard.press('Escape');

  await button(page, 'Menu').click();
  await page.getByRole('link', { name: 'Get Started' }).click();
  await expect(page).toHaveURL('/book-call');
});

test('with reduced motion nothing animates, and forced colours still show a choice', async ({
  page,
  visit,
}) => {
  await page.emulateMedia({ forcedColors: 'active' });
  await visit('/book-call');
  const edges = () =>
    page.getByRole('radio', { name: /Video|Phone/ }).evaluateAll((radios) =>
      radios.map((radio) => {
        const { borderWidth, outlineWidth, outlineStyle } = getComputedStyle(
          radio.closest('label'),
        );
        return `${borderWidth} ${outlineStyle} ${outlineWidth}`;
      }),
    );
  expect(new Set(await edges()).size).toBe(2);

  await button(page, 'Chat with Us').click();
  await expect(page.getByRole('dialog')).toHaveCSS('animation-name', 'none');
});
