// A request outlives its tab, and another tab tells how it ended.
import type { Page } from '@playwright/test';
import { expect, test, touchPhone } from '../fixtures.ts';
import { booking, contactPage, leave, newTab, prepare, submitButton } from '../flows.ts';
import { button, expectAnswers, newEmail, takenSlots, toasts } from '../forms.ts';
import { cutLine, hangLine, skipUntil } from '../line.ts';

test.use(touchPhone);

test.beforeEach(async ({ page, allow }) => {
  allow(/ERR_FAILED|status of [45]/);
  await page.clock.install();
});

/** The keys under which the device holds a request. */
const held = (page: Page) =>
  page.evaluate(() => Object.keys(localStorage).filter((key) => /:(sending|outbox):/.test(key)));

async function submitIntoSilence(page: Page, flow, email: string) {
  const date = await prepare(page, flow, email);
  const hangs = await hangLine(page, flow.to);
  await submitButton(page).tap();
  await hangs();
  return date;
}

test('another tab leaves a request to its form, and takes over when that tab dies', async ({
  page,
  leads,
}) => {
  const email = newEmail();
  const other = await newTab(page);
  await submitIntoSilence(page, contactPage, email);
  const third = await newTab(page);
  await page.clock.runFor(5000);
  for (const tab of [other, third])
    await expect(tab.getByRole('banner')).not.toContainText(/cannot tell|sending/);
  expect(await leads(email)).toEqual([]);

  await third.close();
  await page.close();
  await expect(toasts(other)).toHaveText(['The message has reached us']);
  expect(await leads(email)).toHaveLength(1);
});

test('a booking that never arrived is not made by a later visit, which says so', async ({
  page,
  leads,
}) => {
  const email = newEmail();
  const date = await submitIntoSilence(page, booking, email);
  await page.close();

  const later = await newTab(page);
  // It may still be on its way at first.
  await expect(
    later.getByText('We cannot tell whether a booking from this device arrived.'),
  ).toBeVisible();
  await button(later, 'Try now').tap();
  await expect(button(later, 'Trying…')).toBeVisible();
  await expect(button(later, 'Try now')).toBeVisible();
  await expect(toasts(later)).toHaveCount(0);
  await skipUntil(later.getByText('The call was not booked'));
  expect([await leads(email), await takenSlots(later, date), await held(later)]).toEqual([
    [],
    [],
    [],
  ]);
});

test('a failure in a hidden tab, which is then killed, loses nothing', async ({
  page,
  leads,
  allow,
}) => {
  allow(/status of 500/);
  const email = newEmail();
  await prepare(page, contactPage, email);
  await page.route(`**/${contactPage.to}`, (route) => route.fulfill({ status: 500 }));
  await page.evaluate(() => Object.defineProperty(document, 'hidden', { value: true }));
  await submitButton(page).tap();
  await skipUntil(page.getByText(contactPage.failure));
  await page.close();

  await expect(toasts(await newTab(page))).toHaveText(['The message has reached us']);
  expect(await leads(email)).toHaveLength(1);
});

test('delivered after a reload on another page, it leaves no draft to send again', async ({
  page,
  visit,
}) => {
  await prepare(page, contactPage, newEmail());
  const mend = await cutLine(page, contactPage.to);
  await submitButton(page).tap();
  await skipUntil(page.getByText('We cannot tell whether your message arrived.'));
  await button(page, 'Dismiss notification').tap();
  await leave(page, contactPage);
  mend();
  await page.reload();

  await expect(toasts(page)).toHaveText(['The message has reached us']);
  await visit(contactPage.path);
  await expectAnswers(page, { Email: '' });
});
