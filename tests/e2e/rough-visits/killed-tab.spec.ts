import type { Page } from '@playwright/test';
import { expect, test, touchPhone } from '../fixtures.ts';
import {
  application,
  booking,
  contactPage,
  leave,
  newTab,
  prepare,
  submitButton,
  wizard,
} from '../flows.ts';
import { button, expectAnswers, fill, newEmail, takenSlots, toasts } from '../forms.ts';
import { cutLine, hangLine, holdReplies, skipUntil } from '../line.ts';

test.use(touchPhone);

test.beforeEach(async ({ page, allow }) => {
  allow(/ERR_FAILED/);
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

for (const [flow, arrived] of [
  [wizard, 'The free sample request has reached us'],
  [contactPage, 'The message has reached us'],
  [application, 'The application has reached us'],
] as const) {
  test(`${flow.name}, killed while the server hangs, arrives once on the next visit`, async ({
    page,
    leads,
    told,
  }) => {
    const email = newEmail();
    await submitIntoSilence(page, flow, email);
    await page.close();

    const later = await newTab(page, flow.path);
    await expect(toasts(later)).toHaveText([arrived]);
    expect(await later.content()).not.toContain(email);
    expect(await held(later)).toEqual([]);
    expect(await leads(email)).toHaveLength(1);
    expect(told).toEqual([arrived]);
  });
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

test('another tab never repeats a request that its form has ended', async ({ page, context }) => {
  let posts = 0;
  context.on(
    'request',
    (request) => void (posts += Number(request.url().endsWith(contactPage.to))),
  );
  const other = await newTab(page);
  await prepare(page, contactPage, newEmail());
  await submitButton(page).tap();
  await expect(toasts(page)).toHaveText([contactPage.success]);
  await page.clock.runFor(61_000);
  expect([posts, await held(other)]).toEqual([1, []]);
});

test('a later visit that cannot deliver either shows no answers', async ({ page, context }) => {
  const email = newEmail();
  await submitIntoSilence(page, application, email);
  await page.close();
  await context.route(`**/${application.to}`, (route) => route.abort());

  const later = await newTab(page, application.path);
  await expect(
    later.getByText('We cannot tell whether an application from this device arrived.'),
  ).toBeVisible();
  expect(
    decodeURIComponent(
      await later.getByRole('link', { name: 'Email it instead' }).getAttribute('href'),
    ),
  ).toContain('Email: \r\n');
  await expectAnswers(later, { Email: '', 'Christian Testimony': '' });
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
  await skipUntil(later.getByText('The call was not booked'));
  expect([await leads(email), await takenSlots(later, date), await held(later)]).toEqual([
    [],
    [],
    [],
  ]);
});

test('a booking that did arrive is told to a later visit, with no name or link', async ({
  page,
  leads,
}) => {
  const email = newEmail();
  await prepare(page, booking, email);
  const line = await holdReplies(page, booking.to);
  await submitButton(page).tap();
  await line.answered();
  await page.close();

  const later = await newTab(page, booking.path);
  await expect(toasts(later)).toHaveText(['The call is booked']);
  await expect(later.getByText(/asked for on this device is on .* at 10:00 AM/)).toBeVisible();
  const stored = await later.evaluate(() => JSON.stringify([localStorage, sessionStorage]));
  expect(stored + (await later.content())).not.toMatch(new RegExp(`${email}|token\\\\"|booking#`));
  expect(await leads(email)).toHaveLength(1);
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

async function giveUp(page: Page, email: string) {
  await prepare(page, contactPage, email);
  const mend = await cutLine(page, contactPage.to);
  await submitButton(page).tap();
  await skipUntil(page.getByText('We cannot tell whether your message arrived.'));
  return mend;
}

test('a form that could not tell ends in its own success when the outbox delivers', async ({
  page,
  leads,
}) => {
  const email = newEmail();
  const mend = await giveUp(page, email);
  mend();
  await page.clock.fastForward(15_000);

  await expect(toasts(page)).toHaveText([contactPage.success]);
  await expect(page.getByText(/cannot tell/)).toHaveCount(0);
  await expectAnswers(page, { Email: '' });
  expect(await leads(email)).toHaveLength(1);
});

test('what was typed since then is kept', async ({ page }) => {
  const mend = await giveUp(page, newEmail());
  await fill(page, { Message: 'One more thing' });
  mend();
  await page.clock.fastForward(15_000);

  await expect(toasts(page)).toHaveText(['The message has reached us']);
  await expect(page.getByText(/cannot tell/)).toHaveCount(0);
  await expectAnswers(page, { Message: 'One more thing' });
});

test('delivered after a reload on another page, it leaves no draft to send again', async ({
  page,
  visit,
}) => {
  const mend = await giveUp(page, newEmail());
  await button(page, 'Dismiss notification').tap();
  await leave(page, contactPage);
  mend();
  await page.reload();

  await expect(toasts(page)).toHaveText(['The message has reached us']);
  await visit(contactPage.path);
  await expectAnswers(page, { Email: '' });
});
