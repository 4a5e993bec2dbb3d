// `storage-format-2.json` is what format version 2 left in a browser, mostly in mid-send.
import { expect, test, touchPhone } from './fixtures.ts';
import { application, booking, contactPage, openFlow, planDialog, wizard } from './flows.ts';
import { confirmation, expectAnswers, toasts } from './forms.ts';
import { cutLine } from './line.ts';
import { idIn, restoreStorage } from './released-storage.ts';
import saved from './storage-format-2.json' with { type: 'json' };

test.use(touchPhone);

const emailOf = (name: string) => `${name}@second-release.example.org`;

for (const [name, ending] of Object.entries({
  contact: contactPage.success,
  hiring: application.success,
  'book-call': booking.success,
  'free-sample': wizard.success,
  outbox: 'The free sample request has reached us',
})) {
  test(`its unanswered request (${name}) arrives under the same id`, async ({
    page,
    visit,
    leads,
  }) => {
    await restoreStorage(page, saved[name], saved.capturedAt);
    await visit('/team');

    await expect(toasts(page)).toHaveText([ending]);
    expect(await leads(emailOf(name))).toMatchObject([
      { payload: { submission_id: idIn(saved[name]) } },
    ]);
  });
}

test('its waiting plan enquiry is delivered, and its draft opens', async ({ page, leads }) => {
  await restoreStorage(page, saved.plan, saved.capturedAt);
  await openFlow(page, planDialog);
  await expectAnswers(page, { Email: emailOf('plan') });
  await expect.poll(() => leads(emailOf('plan'))).toHaveLength(1);
});

test('its confirmation of a call opens', async ({ page, allow }) => {
  // This server never had the call.
  allow(/ERR_FAILED/);
  await cutLine(page, 'intake/call');
  await restoreStorage(page, saved.confirmed, saved.capturedAt);
  await openFlow(page, booking);
  await expect(confirmation(page)).toContainText('10:00 AM');
  await expect(
    page.getByText(`We'll send a confirmation to ${emailOf('confirmed')}`),
  ).toBeVisible();
});
