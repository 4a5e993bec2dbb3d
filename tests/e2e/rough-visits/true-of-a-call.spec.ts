// What the pages say of a call must be what the server has.
import type { Page } from '@playwright/test';
import { brand } from '#content/brand.ts';
import { expect, hydrated, owner, test, touchPhone } from '../fixtures.ts';
import { booking, newTab, prepare, submitButton } from '../flows.ts';
import { button, confirmation, fill, newEmail, takenSlots, toasts } from '../forms.ts';
import { cutLine, loseReplies, skipUntil } from '../line.ts';

test.use(touchPhone);

test.beforeEach(async ({ page, allow }) => {
  allow(/ERR_FAILED|status of 4/);
  await page.clock.install();
});

const post = async (page: Page, path: string, data: object) =>
  (await page.request.post(`/functions/v1/intake/${path}`, { data })).json();

const later = (startsAt: string, hours: number) =>
  new Date(Date.parse(startsAt) + hours * 3_600_000).toISOString().replace('.000', '');

const linkOn = (page: Page) => page.getByRole('link', { name: 'Move or cancel' });

/** Books 10:00 and hears nothing. Gives the payload, and the call as the server has it. */
async function bookUnheard(page: Page, email: string) {
  await prepare(page, booking, email);
  const mendReplies = await loseReplies(page, booking.to);
  const mendFollowUp = await cutLine(page, `${booking.to}/find`);
  const request = page.waitForRequest(`**/${booking.to}`);
  await submitButton(page).tap();
  await skipUntil(page.getByText('We cannot tell whether your booking arrived.'));
  await button(page, 'Dismiss notification').tap();
  mendReplies();
  const payload = (await request).postDataJSON();
  const { call } = await post(page, 'book-call/find', payload);
  return { payload, call, mendFollowUp };
}

test('a booking whose replies were all lost is confirmed once the page can ask', async ({
  page,
  leads,
}) => {
  const email = newEmail();
  (await bookUnheard(page, email)).mendFollowUp();
  await button(page, 'Try now').tap();

  await expect(confirmation(page)).toContainText('10:00 AM');
  await expect(toasts(page)).toHaveText([booking.success]);
  await expect(linkOn(page)).toBeVisible();
  expect(await leads(email)).toHaveLength(1);
});

test('a call that was moved by its link stays moved when the first tab adds a number', async ({
  page,
}) => {
  const { payload, call } = await bookUnheard(page, newEmail());
  const startsAt = later(call.startsAt, 1);
  await post(page, 'call/move', { token: call.token, startsAt });
  await fill(page, { Phone: '+358 40 1234' });
  await submitButton(page).tap();

  await expect(confirmation(page)).toContainText('11:00 AM');
  expect(await takenSlots(page, payload.selectedDate)).toEqual([startsAt]);
});

test('when another time is just taken, the page says that the first stands', async ({ page }) => {
  const { payload } = await bookUnheard(page, newEmail());
  await page.getByText('11:00 AM', { exact: true }).tap();
  const rival = {
    email: newEmail(),
    submission_id: crypto.randomUUID(),
    selectedTimeFinnish: '11:00',
  };
  await post(page, 'book-call', { ...payload, ...rival });
  await submitButton(page).tap();

  await expect(toasts(page)).toHaveText(['That time was just taken']);
  await expect(page.getByText(/^Your call on .* at 10:00 AM .* still stands/)).toHaveCount(2);
  await expect(page.getByText(/cannot tell/)).toHaveCount(0);

  await page.getByText('10:00 AM', { exact: true }).tap();
  await submitButton(page).tap();
  await expect(confirmation(page)).toContainText('10:00 AM');
});

test('with the trap autofilled no email is promised, and the link is there to keep', async ({
  page,
}) => {
  const email = newEmail();
  await prepare(page, booking, email);
  await page.locator('[name=trap]').fill('Autofilled', { force: true });
  await submitButton(page).tap();

  await expect(page.getByText(/cannot email you just now, so please keep the link/)).toBeVisible();
  await expect(page.getByText(/We'll send/)).toHaveCount(0);
  await page.reload();
  await expect(page.getByRole('link', { name: /\/booking#[\da-f]{32}$/ })).toBeVisible();
  await expect(page.getByText(/We'll send/)).toHaveCount(0);

  await linkOn(page).tap();
  for (const name of ['Cancel This Call', 'Yes, Cancel It'])
    await button(page, name).press('Enter');
  await expect(
    page.getByText(/cannot email you just now, so please update your calendar/),
  ).toBeVisible();
});

test('an empty 200 from the intake is no booking', async ({ page }) => {
  await prepare(page, booking, newEmail());
  await page.route(`**/${booking.to}`, (route) => route.fulfill({ json: {} }));
  await submitButton(page).tap();
  await expect(toasts(page)).toHaveText([booking.failure]);
  await expect(confirmation(page)).toBeHidden();
});

test('a call that the owner has erased gives way to the form', async ({ page }) => {
  const email = newEmail();
  await prepare(page, booking, email);
  await submitButton(page).tap();
  await expect(confirmation(page)).toBeVisible();
  await owner().call('erase', { email });
  await page.reload();

  await expect(toasts(page)).toHaveText(['We cannot find that call']);
  await expect(submitButton(page)).toHaveText('Book Your Free Call');
  expect(await page.evaluate(() => JSON.stringify([sessionStorage, localStorage]))).not.toMatch(
    /:(call|draft):/,
  );
});

test('a phone call with no number says to ring us, on both pages', async ({ page }) => {
  await prepare(page, booking, newEmail());
  await page.getByRole('radiogroup', { name: 'Call type' }).getByText('Phone').tap();
  await submitButton(page).tap();
  const instruction = `You gave us no number, so please ring us on ${brand.phone}`;
  await expect(page.getByRole('main')).toContainText(instruction);

  const tab = await newTab(page, await linkOn(page).getAttribute('href'));
  await expect(button(tab, 'Move This Call')).toBeVisible();
  await expect(tab.getByRole('main')).toContainText(instruction);
});

test('on a device in Berlin, the times for a call booked in Chicago are named as Chicago’s', async ({
  page,
  browser,
  baseURL,
}) => {
  const { call } = await bookUnheard(page, newEmail());
  await post(page, 'call/move', {
    token: call.token,
    startsAt: later(call.startsAt, 1),
    timezone: 'America/Chicago',
  });
  const berlin = await browser.newPage({ ...touchPhone, baseURL, timezoneId: 'Europe/Berlin' });
  await berlin.goto(`/booking#${call.token}`);
  await hydrated(berlin);
  await button(berlin, 'Move This Call').tap();

  await expect(berlin.getByText(/^Chicago Time \(C[SD]T\)/)).toBeVisible();
  await expect(berlin.getByText(/Local Time/)).toHaveCount(0);
  await berlin.close();
});
