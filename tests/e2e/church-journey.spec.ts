// One church, on a phone, from its sample request to its approval, as the owner sees it at the desk.
import { projectCopy } from '../support/project-copy.ts';
import { drop, media } from '../support/showcases.ts';
import { expectAccessible } from './axe.ts';
import { expect, hydrated, test, touchPhone } from './fixtures.ts';
import { button, fill, pay, requestSample } from './forms.ts';

test.use({ ...touchPhone, actionTimeout: 30_000, contextOptions: { reducedMotion: 'reduce' } });

test('a church asks, pays, sends a sermon, asks for a change and approves', async ({
  page,
  context,
  visit,
}) => {
  test.setTimeout(600_000);
  const project = projectCopy({
    DESK_PORT: '0',
    VITE_BILLING_PORTAL_URL: 'https://billing.example.org/p/login/1',
  });
  const server = project.start('npm', ['start']);
  const stops = [() => server.kill('SIGTERM'), project.remove];
  try {
    const site = await server.printing(/running at (\S+)\n/);
    const deskServer = project.start('npm', ['run', 'desk'], { PORT: new URL(site).port });
    stops.unshift(() => deskServer.kill('SIGTERM'));
    const deskAddress = await deskServer.printing(/open at (\S+)\n/);
    const desk = await context.newPage();
    const lead = desk.getByRole('region', { name: 'Lead' });
    async function openAtDesk(heading: string) {
      await desk.goto(deskAddress);
      await desk.getByRole('link', { name: heading }).click();
      await expect(lead.getByRole('heading', { level: 2 })).toBeVisible();
    }
    async function makePage(files: object) {
      const [id] = /[\da-f]{8}/.exec(await lead.getByText(/^Lead /).innerText());
      const [, name] = /\/for\/(\S+)/.exec(
        await project.run('cli/clerestory.mjs', 'showcase', 'new', id),
      );
      drop(project.at(`showcases/${name}`), files);
      const address = `${site}/for/${name}`;
      await expect
        .poll(async () => (await fetch(address)).text(), { timeout: 120_000 })
        .toContain('Hope');
      return { name, address };
    }

    await visit(site);
    await requestSample(page, 'pastor@example.org');
    await expect(page.getByText('Free Video Edit Request Submitted!')).toBeVisible();
    await openAtDesk('Free sample request');
    const sample = await makePage({ 'Hope.mp4': media.tallVideo });
    await desk.reload();
    await expect(lead).toContainText('Not opened yet.');
    expect(
      decodeURIComponent(await lead.getByRole('link', { name: 'Reply' }).getAttribute('href')),
    ).toContain(sample.address);
    await button(desk, 'Answered').click();
    await desk.getByRole('button', { name: /^Follow up on/ }).press('Enter');
    await expect(lead).toContainText('It returns to To do on');

    await visit(sample.address);
    await expect(page.getByText('Your free edit is ready')).toBeVisible();
    await page.getByRole('link', { name: 'Start the Monthly Plan' }).click();
    await expect(page.getByRole('heading', { name: 'Checkout for Test Church' })).toBeVisible();
    await fill(page, { Email: 'treasurer@example.org' });
    await button(page, 'Continue to Secure Checkout').click();
    await pay(page);
    await desk.reload();
    await expect(lead).toContainText(/Opened once.*Test Church.*New subscription/);
    await expectAccessible(desk, 'a lead with its page');

    await page.getByRole('link', { name: 'Send Your First Sermon' }).click();
    await expect(page.getByLabel('Church or ministry')).toHaveValue('Test Church');
    await fill(page, {
      Email: 'pastor@example.org',
      'Link to the recording': 'https://video.example.org/2',
    });
    await button(page, 'Send the Sermon').click();
    await expect(page.getByText('We have your sermon')).toBeVisible();
    await openAtDesk('Sermon to edit');
    const work = await makePage({ 'Hope.mp4': media.tallVideo, 'Quote.jpg': media.picture });

    await visit(work.address);
    await expect(page.getByRole('main')).not.toContainText(/\$|month|free/i);
    await button(page, 'Ask for a change').click();
    await page.getByText('Short 1: Hope').click();
    await page.getByLabel('What should we change?').fill('Start it earlier.');
    await expectAccessible(page, 'asking for a change');
    await button(page, 'Send to the Editors').click();
    await expect(page.getByText('We have your answer')).toBeVisible();
    await page.reload();
    await expect(page.getByText('You have asked for a change.')).toBeVisible();

    project.write(`showcases/${work.name}/Hope.txt`, 'A new caption');
    await expect
      .poll(async () => (await fetch(work.address)).text(), { timeout: 120_000 })
      .toContain('A new caption');
    await page.reload();
    await hydrated(page);
    await expect(page.locator('#answer output')).toHaveText('');
    await button(page, 'Approve').dblclick();
    await expect(page.getByText('You have approved this work.')).toBeFocused();
    await expectAccessible(page, 'approved', undefined, 'main');

    await desk.reload();
    await expect(lead.getByRole('link', { name: /Work approved|Change asked for/ })).toHaveText([
      /Work approved/,
      /Start it earlier/,
    ]);
    await lead.getByRole('link', { name: /Change asked for/ }).click();
    await expect(lead).toContainText('Short 1: Hope');
    await expect(lead.getByRole('link', { name: 'Reply' })).toHaveAttribute(
      'href',
      /^mailto:pastor@example.org/,
    );
    await desk.goto(`${deskAddress}#inbox?show=subscribers`);
    await expect(desk.getByRole('link', { name: /^Test Church treasurer@/ })).toBeVisible();

    const inbox = await server.printing(/(?:mail|Email)[^\n]*?(http:\S+?)\.?\s/);
    await desk.goto(inbox);
    await expect(desk.getByRole('link', { name: 'We have your sermon' })).toBeVisible();
    await desk.getByRole('link', { name: /^Welcome to/ }).click();
    await expect(desk.getByRole('link', { name: 'Send your first sermon' })).toHaveAttribute(
      'href',
      `${site}/send-sermon`,
    );
    await expect(desk.getByRole('link', { name: /See invoices/ })).toHaveAttribute(
      'href',
      /billing.example.org/,
    );
  } finally {
    await Promise.all(context.pages().map((open) => open.close()));
    for (const stop of stops) await stop();
  }
});
