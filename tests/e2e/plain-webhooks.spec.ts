import { once } from 'node:events';
import { createServer } from 'node:http';
import { json } from 'node:stream/consumers';
import { inRepo, launch, startServer } from '../support/server.ts';
import { expect, test } from './fixtures.ts';
import {
  applicationAnswers,
  bookButton,
  button,
  callAnswers,
  chooseCall,
  contactAnswers,
  fill,
  requestSample,
} from './forms.ts';

const forms = ['FREE_SAMPLE', 'CONTACT', 'HIRING', 'BOOK_CALL', 'PLAN_INTEREST'];

test.use({ timezoneId: 'Europe/Helsinki' });

test('each form works with a plain webhook on another origin that answers "Accepted"', async ({
  page,
  visit,
}) => {
  test.setTimeout(240_000);
  const received = [];
  const automation = createServer(async (request, response) => {
    if (request.method === 'POST') received.push([request.url, await json(request)]);
    response.writeHead(200, {
      'content-type': 'text/plain',
      'access-control-allow-origin': '*',
      'access-control-allow-headers': 'content-type',
    });
    response.end('Accepted');
  }).unref();
  await once(automation.listen(0, '127.0.0.1'), 'listening');

  const hooks = forms.map((form) => [
    `VITE_WEBHOOK_${form}_URL`,
    `http://127.0.0.1:${automation.address().port}/${form}`,
  ]);
  const build = launch(
    process.execPath,
    ['--import', 'tsx', 'scripts/build.ts', '--variant'],
    inRepo(''),
    Object.fromEntries(hooks),
  );
  expect((await build.ended).code, build.output()).toBe(0);
  const server = await startServer({ site: inRepo('.generated/variant') });

  try {
    const intakeCalls = [];
    page.on(
      'request',
      (request) => request.url().includes('/intake/') && intakeCalls.push(request.url()),
    );
    const email = 'pastor@example.org';

    await visit(server.url);
    await requestSample(page, email);
    await expect(page.getByText('Free Video Edit Request Submitted!')).toBeVisible();

    await visit(`${server.url}/contact`);
    await fill(page, contactAnswers(email));
    await button(page, 'Send Message').click();
    await expect(page.getByText('Message Sent!')).toBeVisible();

    await visit(`${server.url}/hiring`);
    await fill(page, applicationAnswers(email));
    await button(page, 'Submit Application').click();
    await expect(page.getByText('Application Submitted!')).toBeVisible();

    await visit(`${server.url}/book-call`);
    await chooseCall(page, '10:00 AM');
    await fill(page, callAnswers(email));
    await bookButton(page).click();
    await expect(page.getByText('Call Booked Successfully!')).toBeVisible();

    await visit(`${server.url}/send-sermon`);
    await fill(page, {
      'Church or ministry': 'Test Church',
      Email: email,
      'Link to the recording': 'https://video.example.org/2',
    });
    await button(page, 'Send the Sermon').click();
    await expect(page.getByText('We have your sermon')).toBeVisible();

    await visit(`${server.url}/pricing`);
    await button(page, 'Start Professional Ministry').click();
    await fill(page, { Name: 'Test Pastor', Email: email, 'Church or ministry': 'Test Church' });
    const tab = page.waitForEvent('popup');
    await button(page, 'Continue to Secure Checkout').click();
    await (await tab).waitForURL(/\/checkout\/cs_/);

    expect(received).toMatchObject([
      ['/FREE_SAMPLE', { client_info: { email } }],
      ['/CONTACT', { email, source: 'contact_form', submission_try: 2 }],
      ['/HIRING', { application: { email } }],
      ['/BOOK_CALL', { email, selectedTimeFinnish: '10:00' }],
      [
        '/CONTACT',
        { email, name: 'Test Church', message: expect.stringContaining('video.example.org/2') },
      ],
      ['/PLAN_INTEREST', { customer: { email } }],
    ]);
    expect(intakeCalls).toEqual([]);
  } finally {
    // First, or a page that is fetching its idle-time chunks would log the server's going.
    await Promise.all(
      page
        .context()
        .pages()
        .map((open) => open.close()),
    );
    await server.stop();
  }
});
