import type { Page } from '@playwright/test';
import { defaultHours } from '#domain/booking/hours.ts';
import { openTimes } from '#domain/booking/open.ts';
import { expect, test } from './fixtures.ts';

test.use({ viewport: { width: 640, height: 330 } });

/** The eleven slots of a winter day, from 10:00 in Helsinki. */
const slotsOf = (date: string) =>
  Array.from({ length: 11 }, (_, slot) =>
    new Date(Date.parse(`${date}T08:00Z`) + slot * 1_800_000).toISOString().replace('.000', ''),
  );

/** Makes today Monday 4 January 2027. The page learns which days are full when `fill` is called. */
async function setSchedule(page: Page, fullDays: string[]) {
  const now = '2027-01-04T10:00:00Z';
  const taken = fullDays.flatMap(slotsOf);
  const open = openTimes({ hours: defaultHours(), now: Date.parse(now) }).filter(
    (start) => !taken.includes(start),
  );
  let fill = () => {};
  const filled = new Promise<void>((resolve) => (fill = resolve));
  await page.clock.setSystemTime(now);
  await page.route('**/intake/slots?*', (route) =>
    filled.then(() => route.fulfill({ json: { now, open, taken } })),
  );
  return fill;
}

async function expectFocusOn(page: Page, date: string) {
  const day = page.locator(':focus');
  await expect(day).toHaveAttribute('data-value', date);
  await expect(day).toHaveAccessibleName(/^Choose /);
  await expect(day).toBeInViewport({ ratio: 0.99 });
  // Playwright would scroll the day clear of the top bar before it looked.
  const isUncovered = await day.evaluate((cell) => {
    const { x, y, width, height } = cell.getBoundingClientRect();
    return cell.contains(document.elementFromPoint(x + width / 2, y + height / 2));
  });
  expect(isUncovered).toBe(true);
}

test('on a short screen the keyboard stays in view, on days that can be booked', async ({
  page,
  visit,
}) => {
  const fill = await setSchedule(page, ['2027-01-06', '2027-01-18']);
  fill();
  await visit('/book-call');
  await page.getByRole('combobox', { name: 'Date' }).press('Enter');
  await expectFocusOn(page, '2027-01-07');

  for (const [key, date] of [
    ['ArrowLeft', '2027-01-07'],
    ['ArrowRight', '2027-01-08'],
    ['ArrowRight', '2027-01-11'],
    ['ArrowDown', '2027-01-19'],
    ['End', '2027-01-29'],
    ['ArrowRight', '2027-02-01'],
    ['ArrowLeft', '2027-01-29'],
    ['PageDown', '2027-02-26'],
    ['Home', '2027-02-01'],
  ] as const) {
    await page.keyboard.press(key);
    await expectFocusOn(page, date);
  }
  await page.keyboard.press('Enter');
  await expect(page.locator(':focus')).toContainText('February 1');
  await expect(page.locator(':focus')).toBeInViewport({ ratio: 0.99 });
});

test('focus moves on when its day turns out to be full', async ({ page, visit }) => {
  const fill = await setSchedule(page, ['2027-01-06']);
  await visit('/book-call');
  await page.getByRole('combobox', { name: 'Date' }).press('Enter');
  await expectFocusOn(page, '2027-01-06');
  fill();
  await expectFocusOn(page, '2027-01-07');
});
