import { expect, hydrated, test, touchPhone } from '../fixtures.ts';
import {
  checkouts,
  contactPage,
  forms,
  leave,
  prepare,
  resendingForms,
  submitButton,
  wizard,
} from '../flows.ts';
import { newEmail, toasts } from '../forms.ts';
import { cutLine, holdReplies, loseReplies, skipUntil } from '../line.ts';

test.use(touchPhone);

test.beforeEach(async ({ page, allow }) => {
  allow(/ERR_FAILED/);
  await page.clock.install();
});

/** The server has the request, and its reply is held. */
async function reachMidSend(page, flow, email) {
  await prepare(page, flow, email);
  const line = await holdReplies(page, flow.to);
  await submitButton(page).tap();
  await line.answered();
  return line;
}

for (const flow of forms) {
  test(`${flow.name}, left in mid-send, confirms on the next page`, async ({
    page,
    leads,
    told,
  }) => {
    const email = newEmail();
    const line = await reachMidSend(page, flow, email);
    await leave(page, flow);
    await expect(page.getByText('Still sending…')).toBeInViewport();
    line.release();

    await expect(page.getByText(flow.success)).toBeInViewport();
    expect(await leads(email)).toHaveLength(1);
    expect(told).toEqual([flow.success]);
  });
}

for (const flow of resendingForms) {
  test(`${flow.name} ends in one message after a reload in mid-send on another page`, async ({
    page,
    leads,
    told,
  }) => {
    const email = newEmail();
    const line = await reachMidSend(page, flow, email);
    await leave(page, flow);
    await page.reload();

    await expect(toasts(page)).toHaveText(['No answer yet']);
    await page.clock.fastForward(1000);
    await line.answered(2);
    line.release();
    await expect(toasts(page)).toHaveText([flow.success]);

    await page.reload();
    await hydrated(page);
    await page.clock.runFor(3000);
    expect(await leads(email)).toHaveLength(1);
    expect(told).toEqual([flow.success]);
  });

  test(`${flow.name} finds out that a request whose reply timed out was stored`, async ({
    page,
    leads,
    told,
  }) => {
    const email = newEmail();
    const line = await reachMidSend(page, flow, email);
    await page.clock.fastForward(15_000);

    await expect(toasts(page)).toHaveText(['No answer yet']);
    await page.clock.fastForward(1000);
    await line.answered(2);
    line.release();
    await expect(toasts(page)).toHaveText([flow.success]);
    expect(await leads(email)).toMatchObject([{ payload: { submission_try: 1 } }]);
    expect(told).toEqual([flow.success]);
  });

  test(`${flow.name} says on the next page that it failed, and a success takes that away`, async ({
    page,
    leads,
  }) => {
    const email = newEmail();
    await prepare(page, flow, email);
    const mend = await cutLine(page, flow.to);
    await submitButton(page).tap();
    await leave(page, flow);
    await skipUntil(page.getByText(flow.failure));

    mend();
    await page.goBack();
    await flow.opener?.(page).tap();
    await expect(page.getByRole('alert')).toContainText('Your answers are still here');
    await submitButton(page).tap();
    await expect(page.getByText(flow.success)).toBeVisible();
    expect(await toasts(page).allTextContents()).toEqual([flow.success]);
    await expect(page.getByRole('alert')).toHaveCount(0);
    expect(await leads(email)).toHaveLength(1);
  });
}

test('the wizard ends in one message after a reload in mid-send on another page', async ({
  page,
  leads,
  told,
}) => {
  const email = newEmail();
  page.on('dialog', (prompt) => prompt.accept());
  const line = await reachMidSend(page, wizard, email);
  await leave(page, wizard);
  await page.reload();

  // The outbox has it if the browser failed the request before the page went, or else the draft.
  await expect(page.getByText(/still sending|No answer yet/)).toBeVisible();
  await line.answered(2);
  line.release();
  await expect(toasts(page)).toHaveText([/has reached us|Edit Request Submitted/]);
  await expect(page.getByText(/still sending|We cannot tell whether/)).toBeHidden();
  expect(await leads(email)).toHaveLength(1);
  expect(told).toHaveLength(1);
});

for (const flow of [contactPage, wizard]) {
  test(`a success in ${flow.name} takes away the toast about a missing answer`, async ({
    page,
  }) => {
    await prepare(page, flow, newEmail());
    const last = page.getByText('I confirm I want').or(page.getByLabel('Message'));
    await (flow === wizard ? last.tap() : last.clear());
    await submitButton(page).tap();
    await expect(toasts(page)).toHaveText([/all required fields/]);

    await (flow === wizard ? last.tap() : last.fill('Hello'));
    await submitButton(page).tap();
    await expect(page.getByText(flow.success)).toBeVisible();
    expect(await toasts(page).allTextContents()).toEqual([flow.success]);
  });
}

for (const flow of checkouts) {
  test(`${flow.name}, left in mid-send, says so and takes nobody to pay`, async ({
    page,
    context,
    told,
  }) => {
    const line = await reachMidSend(page, flow, newEmail());
    await leave(page, flow);
    line.release();

    await expect(toasts(page)).toHaveText(['Checkout was not opened']);
    await expect.poll(() => context.pages().length).toBe(1);
    await expect(page).toHaveURL('/team');
    expect(told).toHaveLength(1);
  });

  test(`${flow.name}, reloaded in mid-send, says so once and keeps the email`, async ({
    page,
    context,
    told,
  }) => {
    const email = newEmail();
    await reachMidSend(page, flow, email);
    await page.reload();

    await expect(toasts(page)).toHaveText(['Checkout was not opened']);
    await expect.poll(() => context.pages().length).toBe(1);
    await page.reload();
    await hydrated(page);
    await flow.opener?.(page).tap();
    await expect(page.getByLabel('Email', { exact: true })).toHaveValue(email);
    expect(told).toHaveLength(1);
  });
}

test('with every reply lost the form cannot tell, and sent again it is one lead', async ({
  page,
  leads,
}) => {
  const email = newEmail();
  await prepare(page, contactPage, email);
  const mend = await loseReplies(page, contactPage.to);
  await submitButton(page).tap();
  await skipUntil(page.getByText('cannot tell whether this arrived. It is safe'));

  mend();
  await submitButton(page).tap();
  await expect(page.getByText(contactPage.success)).toBeVisible();
  expect(await toasts(page).allTextContents()).toEqual([contactPage.success]);
  expect(await leads(email)).toHaveLength(1);
});
