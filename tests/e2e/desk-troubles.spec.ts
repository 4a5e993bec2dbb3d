// The desk against a real server, when answers are slow, pages are stale and leads are spam.
import type { Page } from '@playwright/test';
import { earliestDate } from '#domain/booking/calendar.ts';
import { addDays } from '#domain/booking/typed-times.ts';
import { startAutomation } from '../support/automation.ts';
import { startDesk } from '../support/desk.ts';
import { payloads, postLead } from '../support/payloads.ts';
import { startServer, type TestServer } from '../support/server.ts';
import { expectAccessible } from './axe.ts';
import { expect, phone, test } from './fixtures.ts';

test.describe.configure({ mode: 'default' });

let server: TestServer;
let desk: Awaited<ReturnType<typeof startDesk>>;
let automation: Awaited<ReturnType<typeof startAutomation>>;

test.beforeAll(async () => {
  automation = await startAutomation();
  const settings = { FORWARD_URL: automation.url, RATE_LIMIT: '1000', MAIL_DAILY_LIMIT: '1000' };
  server = await startServer({ settings });
  desk = await startDesk(server.dataDir);
});

test.beforeEach(async () => {
  automation.answer = () => 200;
  await server.owner.call('erase', { where: { from: '2020-01-01' } });
  await server.owner.call('hours', { reset: true });
});

test.afterAll(() => desk.kill().then(server.stop).then(automation.close));

// Past midnight, the first open day could have become too soon.
const date = earliestDate(Date.now() + 86_400_000);

async function post(form: keyof typeof payloads, changes: object = {}): Promise<string> {
  const selected = form === 'book-call' && { selectedDate: date };
  const payload = { ...payloads[form], ...selected, ...changes };
  return (await (await postLead(server.functionsUrl, form, payload)).json()).id;
}

const press = (page: Page, name: string | RegExp) =>
  page.getByRole('button', { name, exact: true }).press('Enter');

const openLead = (page: Page, id: string) => page.goto(`${desk.address}#inbox?lead=${id}`);

const copiesOf = (id: string) =>
  automation.received.filter(({ headers }) => headers['webhook-id'] === id).length;

/** Holds a route's requests until the function that it gives is called. */
async function hold(page: Page, path: string, end: 'continue' | 'abort' = 'continue') {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await page.route(`**/owner/${path}`, (route) => released.then(() => route[end]()));
  return release;
}

/** A lead whose forward was refused for good, so that no retry comes by itself. */
async function undelivered() {
  automation.answer = () => 410;
  const id = await post('contact');
  await expect.poll(async () => (await server.leads()).at(-1)?.delivery.state).toBe('failed');
  return id;
}

test('a stale Resend sends nothing, and a second copy takes a question', async ({ page }) => {
  const id = await undelivered();
  await openLead(page, id);
  const row = page.getByRole('listitem').filter({ hasText: 'To your automation' });
  await expect(row).toContainText('Failed');
  automation.answer = () => 200;
  await server.owner.call('resend', { id });
  await row.getByRole('button', { name: /^Resend/ }).dblclick();
  await expect(row).toContainText(/Delivered.*was not sent again/);
  expect(copiesOf(id)).toBe(2);

  automation.answer = () => 410;
  await press(page, /^Resend: To your/);
  await expectAccessible(page, 'asked about a second copy');
  await press(page, 'Send it again');
  await expect(row).toContainText(/Resend failed.*The first copy arrived.*did not go through/);
  await expectAccessible(page, 'a failed resend');

  automation.answer = () => 200;
  await server.owner.call('resend', { id });
  await page.evaluate(() => dispatchEvent(new Event('focus')));
  await expect(row).toHaveText(/^To your automation DeliveredResend$/);
});

test('an undelivered lead that is won stays listed until it is dismissed', async ({ page }) => {
  await openLead(page, await undelivered());
  await press(page, 'Won');
  await expect(page.getByRole('heading', { name: /^New leads/ })).toBeHidden();
  await expect(page.getByRole('heading', { name: 'Failed deliveries · 1' })).toBeVisible();
  await press(page, /^Dismiss: To your/);
  await expect(page.getByRole('heading', { name: 'Nothing needs doing' })).toBeVisible();
  await expect(page.getByRole('button', { name: /^Resend: To your/ })).toBeFocused();
});

test('on a slow server the last mark holds, and each sentence is stored once', async ({ page }) => {
  await openLead(page, await post('contact'));
  const releases = [await hold(page, 'mark'), await hold(page, 'note')];
  for (const mark of ['Lost', 'Won']) await press(page, mark);
  const box = page.getByLabel('Add a note');
  for (const sentence of ['Rang back.', 'Ring again on Monday.']) {
    await box.pressSequentially(sentence);
    await press(page, 'Save note');
  }
  await expectAccessible(page, 'notes on their way');
  for (const release of releases) release();
  await expect
    .poll(() => server.leads())
    .toMatchObject([
      { status: 'won', notes: [{ text: 'Rang back.' }, { text: 'Ring again on Monday.' }] },
    ]);
  await expect(page.getByRole('button', { name: 'Won', pressed: true })).toBeVisible();
});

test('a note that fails after another lead was opened is told of', async ({ page, allow }) => {
  allow(/ERR_FAILED/);
  await post('contact', { name: 'Bo Park', email: 'bo@example.org' });
  await openLead(page, await post('contact'));
  const fail = await hold(page, 'note', 'abort');
  await page.getByLabel('Add a note').fill('Rang back.');
  await press(page, 'Save note');
  await page.getByRole('link', { name: /Bo Park/ }).press('Enter');
  await expect(page.getByRole('heading', { name: 'Bo Park' })).toBeFocused();
  fail();
  await expect(page.getByRole('log')).toContainText('Your note on Ann Lee was not saved.');
  await expectAccessible(page, 'a notice');

  await page.getByRole('link', { name: 'Go back to it' }).press('Enter');
  await expect(page.getByText('Not saved', { exact: true })).toBeVisible();
  await expectAccessible(page, 'a note that was not saved');
  await page.unrouteAll();
  await press(page, 'Try again');
  await expect(page.getByText('Saved.', { exact: true })).toBeVisible();
});

test('a search is marked as spam and erased, each after a count', async ({ page }) => {
  const real = await post('book-call');
  for (const n of [1, 2, 3, 4]) {
    const stranger = { name: 'Casino Bonus', email: `win${n}@example.net` };
    await post('book-call', { ...stranger, selectedTimeFinnish: `1${n}:00` });
  }
  await page.goto(`${desk.address}#inbox?search=casino`);
  await press(page, 'Mark spam…');
  await expect(page.getByRole('form')).toContainText(
    /Mark 4 leads as spam\? From Casino.*4 upcoming calls will go/,
  );
  await expectAccessible(page, 'about to mark a search as spam');
  for (const key of ['Tab', 'Enter']) await page.keyboard.press(key);
  await expect(page.getByText(/^Marked 4 leads as spam, freed 4 calls/)).toBeFocused();
  await expectAccessible(page, 'marked as spam');
  expect((await server.owner.call('calls')).calls).toMatchObject([{ leadId: real }]);

  await press(page, 'Erase…');
  await expect(page.getByRole('form')).toContainText('No upcoming call will go');
  await press(page, 'Erase for good');
  await expect(page.getByText('Erased 4 records.')).toBeFocused();
  await expect(page.getByRole('heading', { name: 'No leads here' })).toBeVisible();
  expect(await server.leads()).toMatchObject([{ id: real }]);

  await openLead(page, real);
  await press(page, 'Spam');
  await expectAccessible(page, 'about to mark a booking as spam');
  await press(page, 'Mark as spam');
  await expect(page.getByText('This call has been cancelled.')).toBeVisible();
});

test('erasing takes what the page lists and its unsaved notes, and its question fits a phone', async ({
  page,
  allow,
}) => {
  allow(/status of 404/);
  const email = `${'a'.repeat(64)}@${'long'.repeat(15)}.example.org`;
  const first = { email: 'office@example.org', submission_id: 'one', submission_try: 1 };
  const id = await post('book-call', first);
  await post('book-call', { ...first, email, submission_try: 2 });
  const own = await post('contact', { email });
  const stranger = await post('contact', { name: 'Bo Park', email: first.email });
  await page.setViewportSize(phone);
  await openLead(page, own);
  await page.getByLabel('Add a note').fill('Private');
  await page.getByRole('link', { name: /Call booked/ }).press('Enter');
  await expect(page).toHaveURL(RegExp(id));
  await expect(page.getByRole('article').getByRole('link', { name: /Message/ })).toHaveText([
    /Ann Lee/,
  ]);

  await press(page, 'Erase…');
  const question = page.getByRole('form');
  await expect(question).toContainText(`Erase 2 leads? From Ann Lee (${email}). 1 upcoming call`);
  await expect(question).toBeInViewport({ ratio: 1 });
  await expectAccessible(page, 'a long address, about to be erased');
  await press(page, 'Erase for good');
  await expect(page.getByText('3 records are gone')).toBeVisible();
  expect(await server.leads()).toMatchObject([{ id: stranger }]);
  await expect.poll(() => page.evaluate(() => sessionStorage.length)).toBe(0);
});

async function move(page: Page, day: string, time: string) {
  await page.getByLabel('Date').fill(day);
  await page.getByLabel('Time', { exact: true }).fill(time);
  await press(page, 'Move the call');
}

test('a move says what is in its way, and whether an email was queued', async ({ page, allow }) => {
  allow(/status of 4(09|10)/);
  const id = await post('book-call', { trap: 'Colorado' });
  await post('book-call', {
    name: 'Bo Park',
    email: 'bo@example.org',
    selectedTimeFinnish: '11:00',
  });
  await server.owner.call('hours', { close: addDays(date, 7) });
  await page.goto(`${desk.address}#diary`);
  await press(page, 'Move the call with Ann Lee');
  await move(page, date, '11:15');
  await expect(page.getByText('The call with Bo Park is in the way')).toBeVisible();
  await expectAccessible(page, 'a call in the way');
  await move(page, addDays(date, 7), '10:00');
  await expect(page.getByRole('alert')).toHaveText('That time is in your time off.');
  await expectAccessible(page, 'time off in the way');
  await press(page, 'Move it anyway');
  await expect(page.getByText(/is now on .* No email was queued, as .* flagged/)).toBeFocused();
  await expect(page.getByText('In your time off', { exact: true })).toBeVisible();
  await expectAccessible(page, 'moved with no email');

  await server.owner.call('mark', { id, status: 'won' });
  await press(page, 'Move the call with Ann Lee');
  await move(page, date, '10:15');
  await expect(page.getByText(/10:15\. An email to them is queued/)).toBeFocused();
  await expect(page.getByRole('listitem').filter({ hasText: '10:15' })).not.toContainText(
    /Spam\?|Outside|time off/,
  );

  await press(page, 'Move the call with Ann Lee');
  await server.owner.call('calls/cancel', { id });
  await move(page, date, '14:00');
  await expect(page.getByText(/Ann Lee has been cancelled, so it cannot be moved/)).toBeFocused();
});

test('time off says what it closes, and names a call only while it stands', async ({
  page,
  allow,
}) => {
  allow(/status of 422/);
  await post('book-call');
  await page.goto(`${desk.address}#diary`);
  await press(page, 'Add time off');
  const days = { 'First day': addDays(date, -1), 'Last day': addDays(date, 2) };
  for (const [label, text] of Object.entries({ ...days, From: '13:00', Until: '15:00' }))
    await page.getByLabel(label).fill(text);
  await expect(page.getByRole('form')).toContainText(
    /closes everything from .* at 13:00 until .* at 15:00, including the days between/,
  );
  await expectAccessible(page, 'time off over several days');
  await press(page, 'Close this time');

  await press(page, 'Edit hours');
  await page.getByLabel('Saturday').fill('1-5');
  await press(page, 'Save hours');
  await expect(page.getByLabel('Saturday')).toHaveAccessibleDescription(
    /13:00-17:00 for the afternoon/,
  );
  await expectAccessible(page, 'hours that can be read in two ways');
  await page.getByLabel('Saturday').fill('13-17');
  await press(page, 'Save hours');
  await expect(page.getByText(/still stands/)).toHaveCount(2);

  await press(page, 'Cancel the call with Ann Lee');
  await press(page, 'Cancel the call');
  await expect(page.getByText(/still stands/)).toHaveCount(0);
});
