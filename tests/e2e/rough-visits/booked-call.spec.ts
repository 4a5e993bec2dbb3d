import type { Page } from '@playwright/test';
import { brand } from '#content/brand.ts';
import { expect, hydrated, test, touchPhone } from '../fixtures.ts';
import { booking, leave, prepare, submitButton } from '../flows.ts';
import { button, confirmation, fill, newEmail, takenSlots, toasts } from '../forms.ts';
import { cutLine, loseReplies, skipUntil, takeAMoment } from '../line.ts';

test.use(touchPhone);

test.beforeEach(async ({ page, allow }) => {
  allow(/ERR_FAILED/);
  await page.clock.install();
});

const choose = (page: Page, time: string) => page.getByText(time, { exact: true }).tap();

/** The times that the server holds on a day, as the agency's clock shows them. */
const held = async (page: Page, date: string) =>
  (await takenSlots(page, date)).map((start) =>
    new Date(start).toLocaleTimeString('en-GB', {
      timeZone: 'Europe/Helsinki',
      timeStyle: 'short',
    }),
  );

async function failToBook(page: Page, email: string, fault: typeof cutLine) {
  const date = await prepare(page, booking, email);
  const mend = await fault(page, booking.to);
  await submitButton(page).tap();
  await skipUntil(page.getByText(booking.failure));
  await button(page, 'Dismiss notification').tap();
  mend();
  return date;
}

/** As "Duplicate tab" does, `window.open` hands the new tab a copy of session storage. */
async function copyTab(page: Page) {
  const opened = page.waitForEvent('popup');
  await page.evaluate(() => void window.open(location.href));
  const copy = await opened;
  await hydrated(copy);
  return copy;
}

test('an email mended after a lost reply gives one call, with the mended email', async ({
  page,
  leads,
}) => {
  const email = newEmail();
  const date = await failToBook(page, email.replace('.org', '.ogr'), loseReplies);
  await fill(page, { Email: email });
  await submitButton(page).tap();

  await expect(confirmation(page)).toContainText('10:00 AM');
  await expect(page.getByText(`We'll send a confirmation to ${email}`)).toBeVisible();
  expect(await held(page, date)).toEqual(['10:00']);
  expect(await leads(email)).toMatchObject([{ correction: true }]);
});

test('with the clock set back after a lost reply, the later try wins', async ({ page, leads }) => {
  const email = newEmail();
  const date = await failToBook(page, email, loseReplies);
  await page.clock.setSystemTime(Date.now() - 3_600_000);
  await choose(page, '11:00 AM');
  await submitButton(page).tap();

  await expect(confirmation(page)).toContainText('11:00 AM');
  expect(await held(page, date)).toEqual(['11:00']);
  expect((await leads(email)).map(({ payload }) => payload.submission_try)).toEqual([1, 2]);
});

test('a call that is stored behind a gateway that times out is confirmed', async ({
  page,
  allow,
  told,
}) => {
  allow(/status of 504/);
  const date = await prepare(page, booking, newEmail());
  await page.route(
    `**/${booking.to}`,
    (route) => route.fetch().then(() => route.fulfill({ status: 504 })),
    { times: 1 },
  );
  await submitButton(page).tap();

  await expect(confirmation(page)).toContainText('10:00 AM');
  await expect.poll(() => told).toEqual([booking.success]);
  expect(await held(page, date)).toEqual(['10:00']);
});

for (const [answer, times] of [
  ['Move that call', ['11:00']],
  ['Book another', ['10:00', '11:00']],
] as const) {
  test(`a copied tab asks before it touches a confirmed call: ${answer}`, async ({ page }) => {
    const date = await failToBook(page, newEmail(), cutLine);
    const copy = await copyTab(page);
    await submitButton(page).tap();
    await expect(confirmation(page)).toContainText('10:00 AM');

    await choose(copy, '11:00 AM');
    await submitButton(copy).tap();
    await expect(copy.getByRole('group', { name: /already booked.*10:00 AM/ })).toBeFocused();
    expect(await held(page, date)).toEqual(['10:00']);
    await takeAMoment(copy);
    await button(copy, answer).tap();

    await expect(confirmation(copy)).toContainText('11:00 AM');
    expect(await held(page, date)).toEqual(times);
    await expect(confirmation(page)).toContainText(times[0]);
    if (times.length === 1) await expect(toasts(page)).toHaveText([/has been moved/]);
  });
}

test('the confirmation and its calendar file outlast a reload, and leaving and Back', async ({
  page,
  told,
}) => {
  async function expectConfirmation() {
    await expect(confirmation(page)).toContainText('10:00 AM');
    const link = page.getByRole('link', { name: /\.ics/ });
    const [file] = await Promise.all([page.waitForEvent('download'), link.tap()]);
    expect(file.suggestedFilename()).toBe('strategy-call.ics');
  }
  await prepare(page, booking, newEmail());
  await submitButton(page).tap();
  await expect(toasts(page)).toHaveText([booking.success]);

  await page.reload();
  await expectConfirmation();
  await leave(page, booking);
  await page.goBack();
  await expectConfirmation();
  expect(told).toEqual([booking.success]);

  await button(page, 'Book another call').tap();
  await page.reload();
  await hydrated(page);
  await expect(submitButton(page)).toHaveText('Book Your Free Call');
});

for (const number of ['', '+358 40 1234']) {
  test(`a phone call with ${number ? 'a number leaves out' : 'no number gives'} the agency's`, async ({
    page,
  }) => {
    await prepare(page, booking, newEmail());
    await page.getByRole('radiogroup', { name: 'Call type' }).getByText('Phone').tap();
    await fill(page, { Phone: number });
    await submitButton(page).tap();

    const card = page.getByRole('region', { name: /Your call is booked/ });
    await expect(card).toContainText('Phone call, 30 minutes');
    await expect(card.locator('a[href^="tel:"]')).toHaveText(number ? [] : [brand.phone]);
  });
}

test('a call can be booked while the schedule request hangs', async ({ page, context }) => {
  let hanging = 0;
  await context.route('**/intake/slots?*', () => void (hanging += 1));
  await prepare(page, booking, newEmail());
  await submitButton(page).tap();
  await expect(confirmation(page)).toContainText('10:00 AM');
  expect(hanging).toBeGreaterThan(0);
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
