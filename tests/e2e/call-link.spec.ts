// A call's link and the owner's hours, on a server of their own: other specs count on the defaults.
import type { Page } from '@playwright/test';
import ICAL from 'ical.js';
import { startServer, type TestServer } from '../support/server.ts';
import { expectAccessible } from './axe.ts';
import { expect, hydrated, test, touchPhone } from './fixtures.ts';
import { submitButton } from './flows.ts';
import { button, callAnswers, confirmation, fill, newEmail, toasts } from './forms.ts';
import { loseReplies, skipUntil, takeAMoment } from './line.ts';
import { openBeforeScripts } from './slow-scripts.ts';

const MEETING_URL = 'https://meet.example.org/room?a=1&b=2';

let server: TestServer;

test.describe.configure({ mode: 'default' });
test.use({ ...touchPhone, locale: 'en-GB' });
test.beforeAll(async () => void (server = await startServer({ settings: { MEETING_URL } })));
test.afterAll(() => server.stop());
test.beforeEach(({ page }) => page.clock.install());

async function open(page: Page, address: string) {
  await page.goto(new URL(address, server.url).href);
  await hydrated(page);
}

/** A week after the first day on offer, which midnight in the middle of a test does not take away. */
async function choose(page: Page, time: string) {
  await page.getByRole('combobox', { name: 'Date' }).tap();
  await page.locator('[role=button][data-focus]:focus').press('ArrowDown');
  await page.locator(':focus').press('Enter');
  await page.getByText(time, { exact: true }).tap();
}

async function press(page: Page, name: string | RegExp) {
  await takeAMoment(page);
  await button(page, name).tap();
}

async function book(page: Page, time: string, email = newEmail()) {
  await open(page, '/book-call');
  await choose(page, time);
  await fill(page, callAnswers(email));
  await submitButton(page).tap();
}

const linkOn = (page: Page) => page.getByRole('link', { name: 'Move or cancel' });

async function move(page: Page, time: string) {
  await press(page, 'Move This Call');
  await takeAMoment(page);
  await choose(page, time);
  await press(page, new RegExp(`^Move to .* at ${time}$`));
}

async function cancel(page: Page) {
  await press(page, 'Cancel This Call');
  await press(page, 'Yes, Cancel It');
  await expect(page.getByRole('heading', { name: /This call is cancelled/ })).toBeFocused();
}

async function calendarEntry(page: Page) {
  const file = page.getByRole('link', { name: /\.ics/ });
  await expect(file).toHaveAttribute('href');
  const text = await (await fetch(String(await file.getAttribute('href')))).text();
  const event = new ICAL.Event(new ICAL.Component(ICAL.parse(text)).getFirstSubcomponent('vevent'));
  const { uid, sequence, location, description } = event;
  return { uid, sequence, location, description };
}

const callsOf = async (email: string) =>
  (await server.owner.call('calls?cancelled=true')).calls.filter((call) => call.email === email);

test('a call is booked, moved twice and cancelled, and its confirmation follows', async ({
  page,
  context,
}) => {
  const sent: string[] = [];
  context.on('request', (request) => sent.push(request.url(), request.headers().referer));
  const email = newEmail();
  await book(page, '14:30', email);
  await expect(confirmation(page)).toContainText('at 14:30');
  await expect(page.getByText(/^Your call is scheduled for .* at 14:30 /)).toBeVisible();
  expect((await server.leads()).at(-1)?.payload).toMatchObject({ selectedTime: '2:30 PM' });

  const link = server.url + (await linkOn(page).getAttribute('href'));
  const description = `Video call, 30 minutes.\nJoin: ${MEETING_URL}\nMove or cancel: ${link}`;
  const entry = await calendarEntry(page);
  expect(entry).toMatchObject({ sequence: 0, location: MEETING_URL, description });
  const google = await page.getByRole('link', { name: /Google/ }).getAttribute('href');
  expect(new URL(String(google)).searchParams.get('details')).toBe(description);

  await takeAMoment(page);
  await linkOn(page).tap();
  await move(page, '13:00');
  await expect(confirmation(page)).toContainText('at 13:00');
  await expect(toasts(page)).toHaveText(['Your call has been moved']);
  await expectAccessible(page, 'a moved call');
  await page.goBack();
  await expect(linkOn(page)).toBeVisible();
  await expect(confirmation(page)).toContainText('at 13:00');

  const other = await context.newPage();
  await open(other, link);
  await move(other, '14:30');
  await expect(confirmation(page)).toContainText('at 14:30');
  for (const tab of [page, other])
    await expect.poll(() => calendarEntry(tab)).toEqual({ ...entry, sequence: 2 });

  await cancel(other);
  await expect(submitButton(page)).toHaveText('Book Your Free Call');
  expect(await callsOf(email)).toMatchObject([{ status: 'cancelled', sequence: 3 }]);

  const token = new URL(link).hash.slice(1);
  const stored = await other.evaluate(() => JSON.stringify([localStorage, sessionStorage]));
  expect([stored, ...sent].join()).not.toContain(token);
  await other.close();
});

test('a call is asked for while the scripts download, and not again when they arrive', async ({
  page,
}) => {
  await book(page, '14:30');
  const link = new URL(String(await linkOn(page).getAttribute('href')), server.url).href;
  await page.goto('about:blank');
  const asked: string[] = [];
  page.on(
    'request',
    (request) => request.url().endsWith('intake/call') && asked.push(request.postData()),
  );

  const letScriptsArrive = await openBeforeScripts(page, link);
  await expect.poll(() => asked).toEqual([JSON.stringify({ token: link.split('#')[1] })]);
  await letScriptsArrive();
  await expect(confirmation(page)).toContainText('at 14:30');
  expect(asked).toHaveLength(1);
});

test('a link survives retyping, a changed hash, Back and a lost reply', async ({ page, allow }) => {
  allow(/ERR_FAILED|status of 404/);
  const email = newEmail();
  await book(page, '11:00', email);
  const token = String(await linkOn(page).getAttribute('href')).split('#')[1];
  await open(page, `/booking#${token.toUpperCase()}).`);
  await expect(confirmation(page)).toContainText('at 11:00');

  await page.evaluate(() => (location.hash = '0'.repeat(32)));
  await expect(page.getByText('We cannot find that call')).toBeVisible();
  await page.goBack();
  await loseReplies(page, 'intake/call/move', 1);
  await move(page, '11:30');
  await expect(confirmation(page)).toContainText('at 11:30');
  expect(await callsOf(email)).toMatchObject([{ status: 'booked', sequence: 1 }]);
});

test('a booking that was cancelled unseen is refused once, and then made anew', async ({
  page,
  allow,
}) => {
  allow(/ERR_FAILED|status of 422/);
  const email = newEmail();
  const mend = await loseReplies(page, 'intake/book-call');
  await book(page, '12:00', email);
  await skipUntil(page.getByText('Error booking call'));
  mend();
  await server.owner.call('calls/cancel', { id: (await callsOf(email))[0].id });

  await press(page, /^Book \w+day/);
  await expect(page.getByRole('radiogroup', { name: 'Time' })).toHaveAccessibleDescription(
    /That call has been cancelled/,
  );
  await press(page, /^Book \w+day/);
  await expect(confirmation(page)).toContainText('at 12:00');
  expect((await callsOf(email)).map(({ status }) => status).sort()).toEqual([
    'booked',
    'cancelled',
  ]);
});

test("the picker follows the owner's hours, with no deploy", async ({ page }) => {
  const times = page.getByRole('radiogroup', { name: 'Time' }).locator('label');
  await open(page, '/book-call');
  await expect(times).toHaveCount(11);

  const closed = ['mon', 'tue', 'wed', 'thu', 'fri', 'sun'].map((day) => [day, 'closed']);
  const weekly = { ...Object.fromEntries(closed), sat: '19:00-20:30' };
  await server.owner.call('hours', { weekly });
  await page.evaluate(() => dispatchEvent(new Event('focus')));
  await expect(times).toHaveText(['19:00', '19:30', '20:00']);

  await choose(page, '19:30');
  await fill(page, callAnswers(newEmail()));
  await submitButton(page).tap();
  await expect(confirmation(page)).toContainText(/Saturday, .* at 19:30/);
  await server.owner.call('hours', { reset: true });
});
