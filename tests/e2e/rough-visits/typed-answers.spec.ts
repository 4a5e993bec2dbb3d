import { expect, hydrated, test, touchPhone } from '../fixtures.ts';
import {
  application,
  booking,
  checkouts,
  contactPage,
  forms,
  openFlow,
  planDialog,
  prepare,
  submitButton,
  wizard,
} from '../flows.ts';
import { aboutAnswers, button, expectAnswers, fill, newEmail, textbox } from '../forms.ts';

test.use(touchPhone);

const HOUR_MS = 3_600_000;

test('a link beside a password is shown before sending, and the owner gets the whole text', async ({
  page,
  leads,
}) => {
  const email = newEmail();
  const link = 'https://video.example.org/123456';
  const typed = `${link} password: grace`;
  await openFlow(page, wizard);
  await fill(page, aboutAnswers(email));
  await button(page, 'Next').tap();
  await fill(page, { 'Link to your video': typed });
  await expect(page.getByText(`We will use ${link}`, { exact: true })).toBeInViewport();
  await expect(textbox(page, 'Link to your video')).toHaveAccessibleDescription(/^We will use/);
  await button(page, 'Next').tap();
  await page.getByText('I confirm I want').tap();
  await submitButton(page).tap();

  await expect(page.getByText(wizard.success)).toBeVisible();
  expect(await leads(email)).toMatchObject([
    { payload: { video_info: { video_url: link }, as_typed: { videoUrl: typed } } },
  ]);
});

for (const flow of [contactPage, application, booking, planDialog]) {
  test(`${flow.name} shows the address that it takes from a sentence, and sends both`, async ({
    page,
    leads,
  }) => {
    const email = newEmail();
    const typed = `Pastor Ann <${email}>`;
    await prepare(page, flow, typed);
    await expect(page.getByText(`We will use ${email}`, { exact: true })).toBeVisible();
    await submitButton(page).tap();
    await expect
      .poll(() => leads(email))
      .toMatchObject([{ payload: { as_typed: { email: typed } } }]);
  });
}

test('an address at straße.example, typed key by key, is not sent to strasse.example', async ({
  page,
  leads,
}) => {
  const message = crypto.randomUUID();
  await openFlow(page, contactPage);
  await fill(page, { Name: 'Test Pastor', Message: message });
  await textbox(page, 'Email').pressSequentially('info@straße.example');
  await expectAnswers(page, { Email: 'info@straße.example' });
  await submitButton(page).tap();

  await expect(page.getByText(contactPage.success)).toBeVisible();
  const [lead] = await leads(message);
  const domain = String(lead.payload.email).replace(/^info@/, '');
  expect(new URL(`http://${domain}`).hostname).toBe('xn--strae-oqa.example');
});

for (const flow of [...forms, ...checkouts]) {
  test(`each field of ${flow.name} runs right to left for Hebrew, and keeps an ß`, async ({
    page,
  }) => {
    await openFlow(page, flow);
    await textbox(page, 'Email').pressSequentially('i@ß.de');
    await expectAnswers(page, { Email: 'i@ß.de' });
    for (const field of await page.getByRole('textbox').all()) {
      await field.fill('שלום');
      await expect(field).toHaveCSS('direction', 'rtl');
      await field.fill('Peace');
      await expect(field).toHaveCSS('direction', 'ltr');
    }
  });
}

test('an answer in Hebrew keeps its own direction where it is shown back', async ({ page }) => {
  const email = 'שלום@דוגמה.ישראל';
  await prepare(page, wizard, email);
  await expect(page.getByText(email, { exact: true })).toHaveCSS('direction', 'rtl');

  await prepare(page, booking, email);
  await submitButton(page).tap();
  await expect(page.getByText(email, { exact: true })).toHaveCSS('direction', 'rtl');
  await expect(page.getByText("We'll send a confirmation to")).toHaveCSS('direction', 'ltr');
});

for (const flow of [contactPage, booking, wizard, planDialog]) {
  test(`only typing renews the draft of ${flow.name}`, async ({ page }) => {
    async function reloadAfter(hours: number) {
      await page.clock.fastForward(hours * HOUR_MS);
      await page.reload();
      await hydrated(page);
      await flow.opener?.(page).tap();
    }
    await page.clock.install();
    await openFlow(page, flow);
    await fill(page, { Email: 'first@' });
    await reloadAfter(1.5);
    await expectAnswers(page, { Email: 'first@' });
    await fill(page, { Email: 'second@' });
    await reloadAfter(1.5);
    await expectAnswers(page, { Email: 'second@' });
    await reloadAfter(1);
    await expectAnswers(page, { Email: '' });
  });
}
