import { expect, hydrated, phone, test } from './fixtures.ts';
import {
  button,
  expectAnswers,
  fill,
  newEmail,
  openWizard,
  requestSample,
  textbox,
} from './forms.ts';
import { loseReplies } from './line.ts';
import { blockStorage } from './meddling.ts';

const INTAKE = '**/intake/free-sample';

test('a request goes by keyboard from the hero button to a stored row', async ({
  page,
  visit,
  leads,
}) => {
  const email = newEmail();
  const { keyboard } = page;
  await visit('/');
  const hero = button(page, 'Get a Free Sample Edit').first();
  await hero.press('Enter');

  await expect(textbox(page, 'Name')).toBeFocused();
  for (const answer of ['Test Pastor', email]) {
    await keyboard.insertText(answer);
    await keyboard.press('Tab');
  }
  await keyboard.type('Faith & Hope\n');
  await expect(textbox(page, 'Link to your video')).toBeFocused();
  await keyboard.type('youtu.be/AAAAAAAAAAA\n');
  await expect(page.getByRole('checkbox')).toBeFocused();
  for (const key of ['Space', 'Tab', 'Tab', 'Enter']) await keyboard.press(key);

  await expect(page.getByText('Free Video Edit Request Submitted! 🎉')).toBeVisible();
  await expect(hero).toBeFocused();
  expect(await leads(email)).toMatchObject([
    {
      form: 'free-sample',
      payload: {
        submission_try: 1,
        client_info: { name: 'Test Pastor', email, ministry_name: 'Faith & Hope' },
        video_info: { video_url: 'https://youtu.be/AAAAAAAAAAA' },
      },
    },
  ]);
});

test('on a phone the wizard fills the screen, and its answers survive a reload', async ({
  page,
  visit,
}) => {
  const answers = { Name: 'Test Pastor', Email: 'half-typed@' };
  await page.setViewportSize(phone);
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await visit('/');
  await openWizard(page);
  await fill(page, answers);
  expect(await page.getByRole('dialog').boundingBox()).toEqual({ x: 0, y: 0, ...phone });

  await page.reload();
  await openWizard(page);
  await expectAnswers(page, answers);
});

test('a request whose reply is lost is retried, and stays one lead', async ({
  page,
  visit,
  leads,
  allow,
}) => {
  allow(/ERR_FAILED/);
  const email = newEmail();
  await visit('/');
  await loseReplies(page, 'intake/free-sample', 1);
  await requestSample(page, email);

  await expect(page.getByText('The free sample request has reached us')).toBeVisible();
  expect(await leads(email)).toHaveLength(1);
});

test('a request left behind is sent once by the next visit, with two tabs open', async ({
  page,
  context,
  visit,
  leads,
  allow,
}) => {
  allow(/ERR_FAILED/);
  const email = newEmail();
  await visit('/');
  await page.route(INTAKE, (route) => route.abort());
  await requestSample(page, email);
  await expect(page.getByText('Saved on this device, still sending…')).toBeVisible();

  const prompt = page.waitForEvent('dialog');
  await page.close({ runBeforeUnload: true });
  await (await prompt).accept();

  const held = [];
  await context.route(INTAKE, (route) => held.push(route));
  const tabs = [await context.newPage(), await context.newPage()];
  for (const tab of tabs) {
    await tab.goto('/team');
    await hydrated(tab);
    await expect(tab.getByText('We cannot tell whether')).toBeVisible();
    expect(await tab.content()).not.toContain(email.split('@')[0]);
  }
  await expect.poll(() => held.length).toBe(1);
  await held[0].continue();

  for (const tab of tabs) await expect(tab.getByText('We cannot tell whether')).toBeHidden();
  expect(held).toHaveLength(1);
  expect(await leads(email)).toHaveLength(1);
});

test('with storage blocked and no secure-context APIs, a request still arrives', async ({
  page,
  visit,
  leads,
}) => {
  const email = newEmail();
  await blockStorage(page);
  await page.addInitScript(() => {
    delete Crypto.prototype.randomUUID;
    delete Navigator.prototype.locks;
  });
  await visit('/');
  await requestSample(page, email);
  await expect(page.getByText('Free Video Edit Request Submitted! 🎉')).toBeVisible();
  expect(await leads(email)).toHaveLength(1);
});
