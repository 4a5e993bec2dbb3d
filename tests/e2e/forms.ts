import { expect } from './fixtures.ts';

/** Tests share one database, so each finds its own lead by its email. */
export const newEmail = () => `${crypto.randomUUID()}@example.org`;

export const button = (scope, name) => scope.getByRole('button', { name, exact: true });

export const textbox = (scope, label) =>
  scope.getByRole('textbox', { name: new RegExp(`^${label}( \\(optional\\))?$`) });

export async function fill(scope, answers) {
  for (const [label, text] of Object.entries(answers)) await textbox(scope, label).fill(text);
}

export async function expectAnswers(scope, answers) {
  for (const [label, text] of Object.entries(answers)) {
    await expect(textbox(scope, label)).toHaveValue(text);
  }
}

export const openWizard = (page) => button(page, 'Get a Free Sample Edit').first().click();

export async function requestSample(page, email) {
  await openWizard(page);
  await fill(page, { Name: 'Test Pastor', Email: email, 'Church or ministry': 'Test Church' });
  await button(page, 'Next').click();
  await fill(page, { 'Link to your video': 'https://video.example.org/1' });
  await button(page, 'Next').click();
  await page.getByText('I confirm I want to receive all these deliverables for free').click();
  await button(page, 'Submit Request').click();
}

export const contactAnswers = (email) => ({ Name: 'Test Pastor', Email: email, Message: 'Hello' });

export const applicationAnswers = (email) => ({
  'Full Name': 'Test Editor',
  Email: email,
  'Position Interested In': 'Video Editor',
  'Experience & Background': 'Five years',
  'Christian Testimony': 'By grace',
});

/** Lets one request reach the server, and loses its reply. */
export const loseReply = (page, form) =>
  page.route(
    `**/intake/${form}`,
    async (route) => {
      await route.fetch();
      await route.abort();
    },
    { times: 1 },
  );

export async function chooseCall(page, time) {
  await page.getByRole('combobox', { name: 'Date' }).click();
  await page
    .getByRole('button', { name: /^Choose / })
    .first()
    .click();
  await page.getByText(time, { exact: true }).click();
}

export const callAnswers = (email) => ({
  'Full Name': 'Test Pastor',
  Email: email,
  'Ministry/Organization': 'Test Church',
  Goals: 'Reach our town.',
});

export const bookButton = (page) => page.getByRole('button', { name: /^Book \w+day, / });
