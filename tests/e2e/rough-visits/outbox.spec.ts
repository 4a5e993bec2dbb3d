// A waiting request meets another request, or another program.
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
import { cutLine, loseReplies, skipUntil, takeAMoment } from '../line.ts';

test.use(touchPhone);

test.beforeEach(async ({ page, allow }) => {
  allow(/ERR_FAILED|status of [45]/);
  await page.clock.install();
});

const SAVED = 'Request Submitted! 🎉';

const notice = (page: Page) => page.getByText('We cannot tell whether');

/** Leaves a request in the outbox with its quick retries spent. Gives what mends the line. */
async function stall(page: Page, email: string, fault = cutLine) {
  await prepare(page, wizard, email);
  const mend = await fault(page, wizard.to);
  await submitButton(page).tap();
  await expect(toasts(page)).toHaveText([SAVED]);
  await skipUntil(notice(page));
  return mend;
}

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
