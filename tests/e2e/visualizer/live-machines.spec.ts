import { readFileSync, utimesSync } from 'node:fs';
import { freeSample } from '#machines/free-sample.ts';
import { replay } from '#tools/visualizer/model/path.ts';
import { dataFolder, inRepo, launch, nodeFlags, remove } from '../../support/server.ts';
import { expect, test } from '../fixtures.ts';
import { contactAnswers, fill, newEmail } from '../forms.ts';

test.describe.configure({ mode: 'default' });

let server: ReturnType<typeof launch>;
let dataDir: string;

test.beforeAll(async () => {
  dataDir = await dataFolder();
  // `npm run dev` reads the developer's .env, whose real services a test must not call.
  const names = readFileSync(inRepo('.env.example'), 'utf8').match(/\b[A-Z][A-Z_]+(?==)/g) ?? [];
  const blanks = Object.fromEntries(names.map((name) => [name, '']));
  const settings = { ...blanks, PORT: '0', DATA_DIR: dataDir };
  server = launch(
    process.execPath,
    [...nodeFlags, '--import', 'tsx', 'tools/dev/serve.ts'],
    inRepo(''),
    settings,
  );
});

test.afterAll(async () => {
  await server.kill();
  remove(dataDir);
});

test('under npm run dev the visualizer follows the site, and can break its back end', async ({
  page: site,
  context,
  allow,
}) => {
  test.slow();
  context.setDefaultTimeout(45_000);
  allow(/Failed to load resource.*intake\/(free-sample|slots)/);
  const address = await server.printing(/Watch its machines at (\S+)\n/);
  const page = await context.newPage();
  const lit = page.locator('[data-state^=request][data-type=atomic][aria-current]');
  const dialog = page.getByRole('button', { name: 'Inside dialog' }).locator('[data-active=true]');
  const press = (name: string) => site.getByRole('button', { name }).first().click();

  await test.step('opened late, it has missed nothing', async () => {
    await site.goto(new URL('/portfolio', address).href);
    await press('Get a Free Sample Edit');
    await site.getByLabel('Name').fill('Ruth');
    await site.getByLabel('Email').and(site.locator('input')).fill('ruth@example.org');
    await site.getByLabel('Church or ministry').fill('Grace');
    await press('Next');
    await page.goto(`${address}#free-sample`);
    await lit.waitFor();
    await expect(lit).toHaveAttribute('data-state', 'request.editing.video');
    await expect(page.getByRole('region', { name: 'Event log' })).toContainText('open →');
  });

  await test.step('typing is one line, and there is a way back from an earlier one', async () => {
    const log = page.getByRole('region', { name: 'Event log' });
    await log.getByRole('button', { name: /^open/ }).click();
    await site.getByLabel('Link to your video').pressSequentially('youtu.be/x');
    await press('Next');
    await expect(log).toContainText(/editing\.confirm/);
    await expect(log.getByRole('button', { name: /^change.*video$/ })).toHaveCount(1);
    await expect(lit).toHaveAttribute('data-state', 'request.editing.details');
    await page.getByRole('button', { name: 'Return to live' }).click();
    await expect(lit).toHaveAttribute('data-state', 'request.editing.confirm');
  });

  const stately = await test.step('one switch sends the actors to Stately', async () => {
    const body = `<script>
      addEventListener('message', ({ data }) => document.body.append(JSON.stringify(data)));
      addEventListener('load', () => opener.postMessage({ type: '@statelyai.connected' }, '*'));
    </script>`;
    await context.route('https://stately.ai/**', (route) =>
      route.fulfill({ contentType: 'text/html', body }),
    );
    await page.getByRole('button', { name: 'Faults' }).click();
    const opened = page.waitForEvent('popup');
    await page.getByLabel('Send to Stately').check();
    const received = (await opened).locator('body');
    await expect(received).toContainText('"type":"@xstate.actor","name":"freeSample"');
    await expect(received).toContainText('"request":{"editing":"confirm"}');
    return received;
  });

  const fault = page.getByRole('combobox', { name: 'free-sample' });

  await test.step('a 500 sends the request to the outbox', async () => {
    await fault.selectOption('answers 500');
    await expect(page.getByText('In force in 1 of 1')).toBeVisible();
    await site.getByText('I confirm').click();
    const answered = site.waitForResponse('**/intake/free-sample');
    await press('Submit Request');
    expect((await answered).status()).toBe(500);
    await expect(page.getByRole('region', { name: 'Event log' })).toContainText(
      /send.* → .*request\.saving/,
    );
    await expect(stately).toContainText(/xstate\.done\.actor\.send.{0,200}"kind":"failed"/);
  });

  await test.step('another endpoint can drop, hang and work again', async () => {
    const ask = (timeout: number) =>
      site.evaluate(
        (ms) =>
          fetch('/functions/v1/intake/slots?from=2027-01-11&to=2027-01-11', {
            signal: AbortSignal.timeout(ms),
          }).then(
            ({ status }) => status,
            ({ name }: Error) => name,
          ),
        timeout,
      );
    const choose = async (name: string) => {
      await page.getByRole('combobox', { name: 'slots' }).selectOption(name);
      await expect(page.getByText('In force in 1 of 1')).toBeVisible();
    };
    await choose('drops');
    expect(await ask(30_000)).toBe('TypeError');
    await choose('hangs');
    expect(await ask(500)).toBe('TimeoutError');
    expect(server.output()).not.toContain('New free-sample lead');
    await page.getByRole('button', { name: 'Mend everything' }).click();
    await expect(page.getByText('In force in 1 of 1')).toBeVisible();
    expect(await ask(30_000)).toBe(200);
  });

  await test.step('what it has watched is saved as a path that replays', async () => {
    await expect(dialog).toHaveText('closed');
    await page.keyboard.press('Escape');
    const download = page.waitForEvent('download');
    await page.getByRole('button', { name: 'Save as a test' }).click();
    const path = JSON.parse(readFileSync(await (await download).path(), 'utf8'));
    expect(path.steps.map(({ reaches }) => reaches)).toContain('dialog.open, request.saving');
    expect(replay(freeSample, path).flatMap(({ error }) => error ?? [])).toEqual([]);
  });

  await test.step('two actors of one machine are told apart', async () => {
    const other = await context.newPage();
    await other.goto(new URL('/portfolio', address).href);
    await other.getByRole('button', { name: 'Get a Free Sample Edit' }).first().click();
    await expect(lit).toHaveAttribute('data-state', 'request.editing.details');
    await expect(dialog).toHaveText('open');
    await page.getByLabel('Source').selectOption('Live 1: /portfolio');
    await expect(dialog).toHaveText('closed');
    await other.goto('about:blank');
    await expect(page.getByLabel('Source').locator('option')).toHaveText([
      'Stepper',
      'Follow: /portfolio',
      'Live 1: /portfolio',
      'Ended 2: /portfolio',
    ]);
    await page.getByLabel('Source').selectOption('Ended 2: /portfolio');
    await expect(dialog).toHaveText('open');
  });
});

test('the visualizer follows the actor that moved last, and keeps its history through reloads', async ({
  page: site,
  context,
  allow,
}) => {
  test.slow();
  context.setDefaultTimeout(45_000);
  allow(/Failed to load resource.*intake\/contact/);
  const address = await server.printing(/Watch its machines at (\S+)\n/);
  const page = await context.newPage();
  await page.goto(`${address}#form`);
  const source = page.getByLabel('Source');
  const chosen = source.locator('option:checked');
  const state = page.getByLabel('State', { exact: true });
  const goTo = (name: string) => site.getByRole('link', { name, exact: true }).first().click();

  await site.goto(new URL('/contact', address).href);
  await fill(site, contactAnswers(newEmail()));
  await goTo('Careers');
  await site.getByLabel('Full Name').fill('Ruth');
  await expect(chosen).toHaveText('Follow: /hiring');
  await source.selectOption('Live 2: /hiring');
  await goTo('Contact');
  await page.getByRole('button', { name: 'Faults' }).click();
  await page.getByRole('combobox', { name: 'contact' }).selectOption('hangs');
  await expect(page.getByText('In force in 1 of 1')).toBeVisible();
  await page.keyboard.press('Escape');
  await site.getByRole('button', { name: 'Send Message' }).click();

  await test.step('a pinned actor stays in view until it is let go', async () => {
    await expect(source).toContainText('Follow: /contact');
    await expect(state).toContainText('editing');
    await source.selectOption('Follow: /contact');
    await expect(state).toContainText('sending');
  });

  await test.step('a change to a showcase reloads the site alone, whose actors then end', async () => {
    site.on('dialog', (prompt) => prompt.accept());
    const reloaded = site.waitForEvent('load');
    utimesSync(inRepo('showcases/scbcny/transcript.txt'), new Date(), new Date());
    await reloaded;
    await expect(source).toContainText(/Ended 1: \/contact.*Ended 2: \/hiring.*Live 3: \/contact/);
    await page.getByRole('button', { name: 'Faults' }).click();
    await expect(page.getByText('In force in 1 of 1')).toBeVisible();
  });
});
