import { jobs } from '#content/positions.ts';
import { expect, test } from './fixtures.ts';
import {
  applicationAnswers,
  button,
  contactAnswers,
  expectAnswers,
  fill,
  newEmail,
  textbox,
} from './forms.ts';
import { loseReplies, skipUntil } from './line.ts';
import { openBeforeScripts } from './slow-scripts.ts';

test('a message whose replies are all lost survives a reload, and sent again is one lead', async ({
  page,
  visit,
  leads,
  allow,
}) => {
  allow(/ERR_FAILED/);
  const email = newEmail();
  await page.clock.install();
  await visit('/contact');
  await fill(page, contactAnswers(email));
  const mend = await loseReplies(page, 'intake/contact');
  await button(page, 'Send Message').click();
  await skipUntil(page.getByText('Error sending message'));

  await page.reload();
  await expectAnswers(page, contactAnswers(email));
  await expect(button(page, 'Try now')).toBeVisible();
  mend();
  await button(page, 'Send Message').click();
  await expect(page.getByText('Message Sent!')).toBeVisible();
  await expectAnswers(page, { Name: '', Email: '', Message: '' });
  expect(await leads(email)).toMatchObject([{ form: 'contact', payload: { message: 'Hello' } }]);
});

test("the pricing page's dialog sends a message, and autofill in the trap only flags it", async ({
  page,
  visit,
  leads,
}) => {
  const email = newEmail();
  await visit('/pricing');
  const opener = page.getByRole('main').getByRole('button', { name: /^Contact/ });
  await opener.click();
  const dialog = page.getByRole('dialog');
  await fill(dialog, contactAnswers(email));

  const trap = dialog.locator('[name=trap]');
  await expect(dialog.getByRole('textbox')).toHaveCount(4);
  await expect(trap).toHaveAttribute('tabindex', '-1');
  await trap.evaluate((input) => (input.value = 'Colorado'));
  await button(dialog, 'Send Message').click();

  await expect(dialog).toBeHidden();
  await expect(opener).toBeFocused();
  expect(await leads(email)).toMatchObject([
    { payload: { trap: 'Colorado', suspected_spam: true } },
  ]);
});

test('typing and Enter before the scripts arrive still send the message', async ({
  page,
  leads,
}) => {
  const email = newEmail();
  await page.addInitScript(() => {
    const draft = { savedAt: Date.now(), answers: { name: 'Older draft', phone: '555 0142' } };
    sessionStorage.setItem('clerestory:draft:v1:contact', JSON.stringify(draft));
  });
  const letScriptsArrive = await openBeforeScripts(page, '/contact');
  await fill(page, contactAnswers(email));
  await textbox(page, 'Email').press('Enter');
  await letScriptsArrive();

  await expect(page.getByText('Message Sent!')).toBeVisible();
  await expect(page).toHaveURL('/contact');
  expect(await leads(email)).toMatchObject([
    { payload: { name: 'Test Pastor', phone: '555 0142' } },
  ]);
});

test('Apply fills in the position, and the application is stored', async ({
  page,
  visit,
  leads,
}) => {
  const email = newEmail();
  await visit('/hiring');
  await expect(page.getByRole('button', { name: /^Apply for/ })).toHaveCount(4);
  await fill(page, applicationAnswers(email));
  await button(page, 'Apply for Web Developer').click();
  await expect(textbox(page, 'Full Name')).toBeFocused();
  await expect(textbox(page, 'Full Name')).toBeInViewport();
  await button(page, 'Submit Application').click();

  await expect(page.getByText('Application Submitted!')).toBeVisible();
  expect(await leads(email)).toMatchObject([
    {
      form: 'hiring',
      payload: { application: { position: 'Web Developer', skills: 'Not provided' } },
    },
  ]);
});

test("a job's own page applies for that job, and a job that is gone has none", async ({
  page,
  visit,
  allow,
}) => {
  await visit('/hiring');
  await page.getByRole('link', { name: 'Web Developer' }).click();
  await expect(page).toHaveTitle(/^Web Developer/);
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Web Developer');
  await button(page, 'Apply for Web Developer').click();
  await expect(textbox(page, 'Position Interested In')).toHaveValue('Web Developer');

  allow(/status of 404/);
  await visit('/jobs/organist');
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Oops! Page not found');
});

test("a job's page applies for that job, unless the visitor typed another", async ({
  page,
  visit,
  leads,
}) => {
  const email = newEmail();
  const [first, second, third] = jobs;
  const position = textbox(page, 'Position Interested In');
  await visit(`/jobs/${first.slug}`);
  await expect(position).toHaveValue(first.title);
  await button(page, `Apply for ${first.title}`).click();
  await page.getByRole('link', { name: 'All Open Positions' }).click();
  await page.getByRole('link', { name: second.title }).click();
  await expect(position).toHaveValue(second.title);

  for (const typed of ['', 'Organist', first.title]) {
    await position.fill(typed);
    await expect(position).toHaveValue(typed);
    await visit(`/jobs/${third.slug}`);
    await expect(position).toHaveValue(typed || third.title);
  }

  await button(page, `Apply for ${third.title}`).click();
  await visit(`/jobs/${second.slug}`);
  const { 'Position Interested In': _, ...answers } = applicationAnswers(email);
  await fill(page, answers);
  await button(page, 'Submit Application').click();
  await expect(page.getByText('Application Submitted!')).toBeVisible();
  expect(await leads(email)).toMatchObject([
    { payload: { application: { position: second.title } } },
  ]);
  await expect(position).toHaveValue(second.title);
});

test('an add-on and the line about invoices each open the dialog with their subject', async ({
  page,
  visit,
  leads,
}) => {
  const email = newEmail();
  await visit('/pricing');
  await page.getByRole('button', { name: 'Ask us how' }).press('Enter');
  await expect(page.getByLabel('Subject')).toHaveValue('Paying by invoice or check');
  await page.keyboard.press('Escape');
  await page.getByRole('button', { name: 'Ask About This: Brand Identity Package' }).press('Enter');
  await fill(page, contactAnswers(email));
  await button(page, 'Send Message').click();
  await expect(page.getByText('Message Sent!')).toBeVisible();
  expect(await leads(email)).toMatchObject([{ payload: { subject: 'Brand Identity Package' } }]);
});
