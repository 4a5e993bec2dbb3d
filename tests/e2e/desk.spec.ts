import { readFileSync } from 'node:fs';
import { agencyClock, earliestDate } from '#domain/booking/calendar.ts';
import { addDays } from '#domain/booking/typed-times.ts';
import { startDesk } from '../support/desk.ts';
import { payloads, postLead } from '../support/payloads.ts';
import { startServer, type TestServer } from '../support/server.ts';
import { expectAccessible } from './axe.ts';
import { desktop, expect, phone, test } from './fixtures.ts';

test.describe.configure({ mode: 'serial' });

let server: TestServer;
let desk: Awaited<ReturnType<typeof startDesk>>;

test.beforeAll(async () => {
  server = await startServer();
  desk = await startDesk(server.dataDir);
});

test.afterAll(() => desk.kill().then(server.stop));

const post = (form: keyof typeof payloads, changes: object) =>
  postLead(server.functionsUrl, form, { ...payloads[form], ...changes });

const isWider = () => document.documentElement.scrollWidth > innerWidth;

test('an empty desk says so, and one without its key says what to do', async ({ page, allow }) => {
  allow(/status of 403/);
  await page.goto(desk.origin);
  await expect(page.getByRole('alert')).toContainText('Open the whole address');
  await expectAccessible(page, 'no key');
  await page.goto(desk.address);
  await expect(page.getByRole('heading', { name: 'Nothing needs doing' })).toBeVisible();
  expect(page.url()).not.toContain('key');
  await page.getByRole('link', { name: 'Diary' }).click();
  await expect(page.getByRole('heading', { name: 'No calls ahead' })).toBeVisible();
});

test('a lead is found, read, marked, exported and erased, by keyboard', async ({ page }) => {
  const email = 'a?cc=b&c@example.org';
  const message = `<img src=x> javascript:alert(1) ${'x'.repeat(200)} https://video.example.org/a.`;
  const lead = { name: 'Sample <b>Elder</b>', email, submission_id: 'one' };
  await post('contact', { ...lead, submission_try: 1 });
  await post('contact', { ...lead, submission_try: 2, message });
  await post('free-sample', { origin: { utm_source: 'newsletter' } });
  await page.goto(desk.address);
  await expect(page.getByRole('link', { name: /Ann Lee.*Due in/ })).toBeVisible();
  await expectAccessible(page, 'what needs doing');

  await page.setViewportSize(phone);
  await page.getByRole('searchbox').fill('ELDER');
  await expect(page.getByRole('link', { name: /Ann Lee/ })).toBeHidden();
  const row = page.getByRole('link', { name: /Sample <b>Elder/ });
  await row.press('Enter');
  const pane = page.getByRole('region', { name: 'Lead' });
  await expect(pane.getByRole('heading', { name: lead.name })).toBeFocused();
  await expect(pane.getByText(message, { exact: true })).toBeVisible();
  await expect(pane.getByText('Was: Can you help us?')).toBeVisible();
  expect(await pane.locator('article a').evaluateAll((all) => all.map(({ href }) => href))).toEqual(
    [
      expect.stringMatching(/^mailto:a%3Fcc%3Db%26c@example\.org\?subject=[^&]*$/),
      'https://video.example.org/a',
    ],
  );
  expect(await page.evaluate(isWider)).toBe(false);

  for (const key of ['Tab', 'Tab', 'Tab', 'Enter']) await page.keyboard.press(key);
  await expect(pane.getByRole('button', { name: 'Won', pressed: true })).toBeFocused();
  await page.goBack();
  await expect(row).toBeFocused();
  await expect(row).toContainText('Won');

  const download = page.waitForEvent('download');
  await page.getByRole('button', { name: 'Export what matches as CSV' }).press('Enter');
  const csv = readFileSync(await (await download).path(), 'utf8');
  expect(csv).toMatch(/Elder.*"won"/);
  expect(csv).not.toContain('Ann Lee');

  await row.press('Enter');
  await pane.getByRole('button', { name: 'Erase…' }).press('Enter');
  await expect(pane.getByRole('form')).toContainText(`Erase 1 lead? From ${lead.name} (${email}).`);
  await expectAccessible(page, 'a lead, about to be erased');
  for (const key of ['Tab', 'Enter']) await page.keyboard.press(key);
  await expect(pane.getByText('2 records are gone')).toBeVisible();
  await expect(page.getByRole('heading', { name: 'No leads here' })).toBeVisible();
  expect(await server.leads()).toMatchObject([{ form: 'free-sample' }]);
});

test('notes outlast a second desk, a lost answer and a reload', async ({
  page,
  context,
  allow,
}) => {
  allow(/ERR_FAILED/);
  await post('hiring', { origin: { utm_source: 'newsletter' } });
  const [{ id }] = await server.leads({ form: 'hiring' });
  const other = await context.newPage();
  for (const [tab, text] of [
    [page, 'From here'],
    [other, 'From there'],
  ]) {
    await tab.goto(`${desk.address}#inbox?lead=${id}`);
    await tab.getByLabel('Add a note').fill(text);
  }
  await expect(page.getByText('newsletter', { exact: true })).toBeVisible();
  await other.getByRole('button', { name: 'Save note' }).dblclick();
  await expect(other.getByLabel('Add a note')).toHaveValue('');

  await page.route('**/owner/note', (route) => route.abort());
  await page.getByRole('button', { name: 'Save note' }).click();
  await expect(page.getByText('The desk has stopped')).toBeVisible();
  await page.getByLabel('Add a note').fill('Half a thought');
  await page.route('**/owner/note', (route) => route.fetch().then(() => route.abort()));
  await page.reload();
  await expect(page.getByLabel('Add a note')).toHaveValue('Half a thought');
  await expect(page.getByText('Saved.', { exact: true })).toBeVisible();
  const [{ notes }] = await server.leads({ form: 'hiring' });
  expect(notes.map(({ text }) => text)).toEqual(['From there', 'From here']);
});

test('the diary closes a day, changes the hours, and moves and cancels a call', async ({
  page,
  allow,
}) => {
  allow(/status of 422/);
  // Past midnight, the first open day could have become too soon.
  const date = earliestDate(Date.now() + 86_400_000);
  await post('book-call', { selectedDate: date, timezone: 'Asia/Tokyo' });
  await page.goto(`${desk.address}#diary`);
  const call = page.getByRole('listitem').filter({ hasText: 'Ann Lee' });
  await expect(call).toContainText(/10:00.*[45]:00 PM in Tokyo/);
  const press = (name: string | RegExp) => page.getByRole('button', { name }).press('Enter');

  await press('Add time off');
  await page.getByLabel('First day').fill(date);
  await press('Close this time');
  await expect(page.getByText(/The call with Ann Lee on .* still stands/)).toBeVisible();
  await expect(call).toContainText('In your time off');
  await press(/^Reopen/);
  await expect(call).not.toContainText('time off');

  await press('Add time off');
  for (const [label, text] of Object.entries({ 'First day': date, From: '13:00', Until: '14:00' }))
    await page.getByLabel(label).fill(text);
  await press('Close this time');
  await press(/^Reopen .*13:00–14:00/);
  await expect(page.getByText('No closed dates or blocked times')).toBeVisible();

  await press('Edit hours');
  await page.getByLabel('Saturday').fill('9-noonish');
  await server.owner.call('hours', { weekly: { sun: '14:00-15:00' } });
  await press('Save hours');
  await expect(page.getByLabel('Saturday')).toBeFocused();
  await expect(page.getByText('14:00–15:00')).toBeVisible();
  await press(/^Move the call with/);
  await expectAccessible(page, 'the diary, with its forms open', [desktop, phone]);
  expect(await page.evaluate(isWider)).toBe(false);
  await page.getByLabel('Saturday').fill('9.00 - 11');
  await press('Save hours');
  await expect(page.getByRole('button', { name: 'Edit hours' })).toBeFocused();
  expect(await server.owner.call('hours')).toMatchObject({
    weekly: { sat: '09:00-11:00', sun: '14:00-15:00' },
  });

  await page.getByLabel('Date').fill(addDays(date, 7));
  await page.getByLabel('Time', { exact: true }).fill('18:30');
  await press(/^Move the call$/);
  await expect(page.getByRole('alert')).toHaveText('That time is outside your open hours.');
  await press('Move it anyway');
  await expect(page.getByText(/The call with Ann Lee is now on .* 18:30/)).toBeFocused();
  await expect(call).toContainText('18:30');
  const [{ startsAt }] = (await server.owner.call('calls')).calls;
  expect(agencyClock(startsAt)).toEqual({ date: addDays(date, 7), slot: '18:30' });

  await press(/^Cancel the call with/);
  await press(/^Cancel the call$/);
  await expect(page.getByText('The call with Ann Lee is cancelled.')).toBeFocused();
  await expect(page.getByRole('heading', { name: 'No calls ahead' })).toBeVisible();
});
