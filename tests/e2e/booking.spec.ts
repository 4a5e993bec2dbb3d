import { readFile } from 'node:fs/promises';
import type { Page } from '@playwright/test';
import ICAL from 'ical.js';
import { expect, hydrated, phone, test } from './fixtures.ts';
import { bookButton, callAnswers, chooseCall, confirmation, fill, textbox } from './forms.ts';
import { openBeforeScripts } from './slow-scripts.ts';

test.use({ timezoneId: 'Europe/Helsinki' });

const dateButton = (page: Page) => page.getByRole('combobox', { name: 'Date' });

/** Each journey keeps to slots of its own, as they share one database. */
async function prepare(page: Page, email: string) {
  await page.goto('/book-call');
  await hydrated(page);
  await chooseCall(page, '2:30 PM');
  await fill(page, callAnswers(email));
}

test('a call is booked by keyboard alone, stored, and downloaded for a calendar', async ({
  page,
  visit,
  leads,
}) => {
  const keys = async (...names: string[]) => {
    for (const name of names) await page.keyboard.press(name);
  };
  const focused = page.locator(':focus');
  await visit('/book-call');
  await dateButton(page).focus();

  await keys('Enter');
  await expect(focused).toHaveAccessibleName(/^Choose /);
  await keys('Escape');
  await expect(dateButton(page)).toBeFocused();
  await keys('ArrowDown');
  await expect(focused).toHaveAccessibleName(/^Choose /);
  const earliest = Date.parse((await focused.getAttribute('data-value')) ?? '');
  const date = new Date(earliest + 7 * 86_400_000).toISOString().slice(0, 10);
  await keys('ArrowDown');
  await expect(focused).toHaveAttribute('data-value', date);
  await keys('Enter');
  await expect(dateButton(page)).toBeFocused();
  await expect(page.getByRole('grid')).toBeHidden();

  await keys('Tab', 'Tab', 'ArrowRight');
  await expect(page.getByRole('radio', { name: '10:30 AM' })).toBeChecked();
  await keys('Tab', 'ArrowRight', 'Tab');
  await expect(focused).toHaveAttribute('href', '/contact');
  for (const text of ['Ann Lee', 'keys@example.org', '+358 40 1234', 'Grace Chapel', 'Grow.']) {
    await keys('Tab');
    await page.keyboard.type(text);
  }
  await keys('Tab', 'Enter');
  await expect(confirmation(page)).toBeFocused();

  const [lead, ...others] = await leads('keys@example.org');
  expect(others).toEqual([]);
  expect(lead).toMatchObject({
    form: 'book-call',
    payload: {
      name: 'Ann Lee',
      phone: '+358 40 1234',
      callType: 'phone',
      selectedDate: date,
      selectedTime: '10:30 AM',
      selectedTimeFinnish: '10:30',
      timezone: 'Europe/Helsinki',
      timezoneDisplay: 'Finnish Time (EET/EEST)',
    },
  });

  await expect(page.getByRole('link', { name: /\.ics/ })).toBeEnabled();
  const [download] = await Promise.all([page.waitForEvent('download'), keys('Tab', 'Enter')]);
  const calendar = new ICAL.Component(ICAL.parse(await readFile(await download.path(), 'utf8')));
  const startsAt = String(
    calendar.getFirstSubcomponent('vevent')?.getFirstPropertyValue('dtstart'),
  );
  expect(lead?.payload).toMatchObject({ startsAt });
});

test('of two visitors who submit one slot together, one is booked and the other chooses again', async ({
  page,
  context,
  allow,
  leads,
}) => {
  allow(/status of 409/);
  const rival = await context.newPage();
  await rival.setViewportSize(phone);
  await prepare(page, 'first@race.example.org');
  await prepare(rival, 'second@race.example.org');

  // Neither request goes on until both have been made.
  const waiting: (() => Promise<void>)[] = [];
  await context.route(
    '**/intake/book-call',
    async (route) => {
      waiting.push(() => route.continue());
      if (waiting.length > 1) await Promise.all(waiting.splice(0).map((release) => release()));
    },
    { times: 2 },
  );
  const [status] = await Promise.all(
    [page, rival].map(async (visitor) => {
      const response = visitor.waitForResponse('**/intake/book-call');
      await bookButton(visitor).click();
      return (await response).status();
    }),
  );

  const [winner, loser] = status === 201 ? [page, rival] : [rival, page];
  await expect(confirmation(winner)).toContainText('2:30 PM');
  await expect(loser.getByText('That time is not free')).toBeInViewport();
  await expect(loser.getByRole('radio', { name: '2:30 PM Taken' })).toBeDisabled();
  expect(await leads('@race.example.org')).toHaveLength(1);

  await loser.getByText('3:00 PM').click();
  await bookButton(loser).click();
  await expect(confirmation(loser)).toContainText('3:00 PM');
  expect((await leads('@race.example.org')).map(({ payload }) => payload)).toMatchObject([
    { selectedTimeFinnish: '14:30' },
    { selectedTimeFinnish: '15:00', goals: 'Reach our town.' },
  ]);
});

test('what is typed and pressed before the scripts arrive is kept, and nothing moves when they do', async ({
  page,
}) => {
  await page.setViewportSize(phone);
  const letScriptsArrive = await openBeforeScripts(page, '/book-call');

  await textbox(page, 'Full Name').fill('Early Bird');
  await expect(page.getByText(/\d:\d\d [AP]M|Finnish Time/)).toHaveCount(0);
  await dateButton(page).click();
  const offset = () =>
    textbox(page, 'Goals').evaluate((goals) => goals.getBoundingClientRect().top + scrollY);
  const before = await offset();

  await letScriptsArrive();
  await expect(page.getByRole('grid')).toBeVisible();
  await expect(textbox(page, 'Full Name')).toHaveValue('Early Bird');
  expect(await offset()).toBe(before);
});

test('the open times, and the calendar at a press, are asked for while the scripts download', async ({
  page,
}) => {
  const asked: string[] = [];
  page.on('request', (request) => asked.push(request.url()));
  const count = (part: string) => asked.filter((address) => address.includes(part)).length;
  await openBeforeScripts(page, '/book-call');
  await expect.poll(() => count('intake/slots')).toBe(1);
  expect(count('/assets/calendar-')).toBe(0);

  await dateButton(page).click();
  await expect.poll(() => [count('/assets/calendar-'), count('/assets/schedule-')]).toEqual([1, 1]);
});
