import type { Page } from '@playwright/test';
import { expect, hydrated, test, touchPhone } from '../fixtures.ts';
import { newTab, prepare, submitButton, wizard } from '../flows.ts';
import {
  answerWizard,
  button,
  fill,
  newEmail,
  openWizard,
  requestSample,
  toasts,
} from '../forms.ts';
import { cutLine, holdReplies, loseReplies, skipUntil, takeAMoment } from '../line.ts';

test.use(touchPhone);

test.beforeEach(async ({ page, allow }) => {
  allow(/ERR_FAILED/);
  await page.clock.install();
});

const SAVED = 'Request Submitted! 🎉';
const DELIVERED = 'The free sample request has reached us';

const notice = (page: Page) => page.getByText('We cannot tell whether');

const waiting = (page: Page) =>
  page.evaluate(() => Object.keys(localStorage).filter((key) => key.includes(':outbox:')));

/** Leaves a request in the outbox with its quick retries spent. Gives what mends the line. */
async function stall(page: Page, email: string, fault = cutLine) {
  await prepare(page, wizard, email);
  const mend = await fault(page, wizard.to);
  await submitButton(page).tap();
  await expect(toasts(page)).toHaveText([SAVED]);
  await skipUntil(notice(page));
  return mend;
}

test('an open page delivers a waiting request within 30 s of the server coming back', async ({
  page,
  leads,
}) => {
  const email = newEmail();
  const mend = await stall(page, email);
  mend();
  await page.clock.fastForward(30_000);

  await expect(toasts(page)).toHaveText([DELIVERED]);
  await expect(notice(page)).toBeHidden();
  expect(await leads(email)).toHaveLength(1);
});

for (const serverIsBack of [true, false]) {
  test(`asking again corrects the waiting request, with the server ${serverIsBack ? 'back' : 'still away'}`, async ({
    page,
    leads,
  }) => {
    const email = newEmail();
    const link = 'https://video.example.org/2';
    await stall(page, email);
    // Only the corrected request gets through, whenever the outbox happens to try.
    const letThrough = () =>
      page.route(`**/${wizard.to}`, (route) =>
        route.request().postData()?.includes(link) ? route.continue() : route.abort(),
      );
    if (serverIsBack) await letThrough();
    await requestSample(page, email, link);
    await expect(page.getByRole('dialog')).toBeHidden();
    if (!serverIsBack) {
      expect(await waiting(page)).toHaveLength(1);
      await letThrough();
      await skipUntil(page.getByText(DELIVERED));
    }

    await expect(notice(page)).toBeHidden();
    expect(await waiting(page)).toEqual([]);
    expect(await leads(email)).toMatchObject([{ payload: { video_info: { video_url: link } } }]);
  });
}

test('a request that expires after seven days goes with no word of success', async ({
  page,
  leads,
  told,
}) => {
  const email = newEmail();
  const mend = await stall(page, email);
  await page.clock.setSystemTime(Date.now() + 8 * 86_400_000);
  mend();
  await page.evaluate(() => dispatchEvent(new Event('online')));

  await expect(notice(page)).toBeHidden();
  await page.clock.runFor(1000);
  expect(await waiting(page)).toEqual([]);
  expect(await leads(email)).toEqual([]);
  expect(told).toEqual([SAVED]);
});

test('Discard can be undone', async ({ page, leads }) => {
  const email = newEmail();
  const mend = await stall(page, email);
  await button(page, 'Discard').tap();
  await expect(button(page, 'Undo')).toBeFocused();
  expect(await waiting(page)).toEqual([]);

  await takeAMoment(page);
  await button(page, 'Undo').tap();
  await expect.poll(() => waiting(page)).toHaveLength(1);
  mend();
  await skipUntil(toasts(page).filter({ hasText: DELIVERED }));
  await expect(toasts(page)).toHaveText([DELIVERED]);
  expect(await leads(email)).toHaveLength(1);
});

test('Try now shows that it is trying and keeps focus, whether it fails or not', async ({
  page,
}) => {
  await stall(page, newEmail());
  const tries = [];
  await page.route(`**/${wizard.to}`, (route) => void tries.push(route));
  await button(page, 'Try now').press('Enter');
  await expect(button(page, 'Trying…')).toBeFocused();
  await expect.poll(() => tries.length).toBeGreaterThan(0);
  await tries.at(-1).abort();
  await skipUntil(button(page, 'Try now'));
  await expect(button(page, 'Try now')).toBeFocused();

  const line = await holdReplies(page, wizard.to);
  await page.keyboard.press('Enter');
  await expect(button(page, 'Trying…')).toBeFocused();
  line.release();
  await expect(toasts(page)).toHaveText([DELIVERED]);
  await expect(page.getByRole('main')).toBeFocused();
});

test('a request that may have arrived is not called discarded, and asking again is one lead', async ({
  page,
  leads,
}) => {
  const email = newEmail();
  const mend = await stall(page, email, loseReplies);
  await expect(notice(page)).toHaveText('We cannot tell whether your free sample request arrived.');
  await button(page, 'Discard').tap();
  await expect(notice(page)).toHaveText(/^This device has stopped trying\. We cannot tell whether/);

  mend();
  await requestSample(page, email);
  await expect(toasts(page)).toHaveText([wizard.success]);
  await expect(button(page, 'Undo')).toBeHidden();
  expect(await leads(email)).toHaveLength(1);

  await takeAMoment(page);
  await requestSample(page, email, 'https://video.example.org/2');
  await expect
    .poll(
      async () => new Set((await leads(email)).map(({ payload }) => payload.submission_id)).size,
    )
    .toBe(2);
});

test("a colleague's request from another tab and the same address is a second lead", async ({
  page,
  context,
  leads,
}) => {
  const email = newEmail();
  await prepare(page, wizard, email);
  let isCut = true;
  await context.route(`**/${wizard.to}`, (route) => (isCut ? route.abort() : route.fallback()));
  await submitButton(page).tap();
  await expect(toasts(page)).toHaveText([SAVED]);

  const tab = await newTab(page, '/');
  await openWizard(tab);
  await answerWizard(tab, email, 'https://video.example.org/2');
  await button(tab, 'Close').tap();
  await takeAMoment(tab);
  await openWizard(tab);
  await fill(tab, { Name: 'Youth Pastor', 'Church or ministry': 'Youth Ministry' });
  for (const name of ['Next', 'Next', 'Submit Request']) await button(tab, name).press('Enter');
  await skipUntil(tab.getByText('We cannot tell whether the 2 requests from this device arrived.'));

  isCut = false;
  await page.clock.fastForward(30_000);
  await expect.poll(() => leads(email)).toHaveLength(2);
  const found = await leads(email);
  expect(found.map(({ payload }) => payload.client_info.name).sort()).toEqual([
    'Test Pastor',
    'Youth Pastor',
  ]);
  expect(found[0].payload.submission_id).not.toBe(found[1].payload.submission_id);
});

test('a link to the mail or phone app raises no prompt, though leaving still does', async ({
  page,
}) => {
  const email = newEmail();
  await stall(page, email);
  const prompts: string[] = [];
  page.on('dialog', (prompt) => {
    prompts.push(prompt.type());
    return prompt.accept();
  });
  // Such a link fires `beforeunload`. So does this address, which opens no program.
  await page.route('**/other-program', (route) => route.fulfill({ status: 204 }));
  await page.evaluate(() =>
    addEventListener('click', (event) => {
      if (!event.target.closest('[href^="mailto:"], [href^="tel:"]')) return;
      event.preventDefault();
      location.assign('/other-program');
    }),
  );
  const link = (name: string) => page.getByRole('link', { name });
  await expect(link('Email it instead')).toHaveAttribute(
    'href',
    new RegExp(`^mailto:.*${encodeURIComponent(email)}`),
  );
  for (const name of ['Email it instead', 'Call Now', 'Email Us']) {
    if (!(await link(name).isVisible())) await button(page, 'Chat with Us').tap();
    await page.clock.fastForward(1100);
    await Promise.all([page.waitForRequest('**/other-program'), link(name).tap()]);
  }
  expect(prompts).toEqual([]);

  await page.clock.fastForward(1100);
  await page.reload();
  await hydrated(page);
  expect(prompts).toEqual(['beforeunload']);
});
