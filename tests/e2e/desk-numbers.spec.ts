import { mkdirSync, writeFileSync } from 'node:fs';
import { startDesk } from '../support/desk.ts';
import { payloads } from '../support/payloads.ts';
import { startServer } from '../support/server.ts';
import { expectAccessible } from './axe.ts';
import { expect, phone, test } from './fixtures.ts';

test("Numbers gives each step's total in a funnel, with sources and showcases", async ({
  page,
}) => {
  const server = await startServer();
  mkdirSync(`${server.dataDir}/showcases/grace-x7k2m9p4q1wz`, { recursive: true });
  writeFileSync(
    `${server.dataDir}/showcases/grace-x7k2m9p4q1wz/showcase.yaml`,
    'church: Grace Chapel',
  );
  const desk = await startDesk(server.dataDir);
  const post = (route: string, body: object) =>
    fetch(`${server.functionsUrl}/intake/${route}`, { method: 'POST', body: JSON.stringify(body) });
  const table = (name: string) => page.getByRole('table', { name });
  try {
    for (const step of ['opened', 'opened', 'opened', 'opened', 'video', 'video', 'finished'])
      await post('count', { flow: 'free-sample', step });
    await post('contact', { ...payloads.contact, origin: { utm_source: '<b>bulletin</b>' } });
    // The real page says that it is a showcase, and the server looks.
    await page.goto(`${server.url}/scbcny`);
    await expect.poll(async () => (await server.owner.call('numbers')).showcases).toHaveLength(1);

    await page.goto(`${desk.address}#numbers`);
    await expect(table('Steps').getByRole('row', { name: /video/ })).toHaveText(
      /step 2 stopped here250%$/,
    );
    await expect(table('Steps').getByRole('row', { name: /last step/ })).toHaveText(/step 00%$/);
    await expect(table('Leads by source')).toContainText('<b>bulletin</b>Campaign1');
    await expect(page.getByText('None came in these days.')).toBeVisible();
    await expect(table('Showcases').locator('tbody tr')).toHaveText([
      /^scbcnyOnce/,
      /^Grace Chapel.*Not yet$/,
    ]);
    await expectAccessible(page, 'Numbers');

    await page.setViewportSize(phone);
    await page.getByRole('link', { name: /^Book a call/ }).press('Enter');
    await page.getByRole('link', { name: '7 days' }).press('Enter');
    await expect(page).toHaveURL(/#numbers\?days=7&flow=book-call$/);
    await expect(page.getByText(/^Nobody was counted/)).toBeVisible();
    await expect(table('What got in the way')).toContainText('Found their time was taken0');
    await expect(page.locator('[aria-busy=true]')).toHaveCount(0);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(phone.width);
    await expectAccessible(page, 'Numbers on a phone');
  } finally {
    await page.close();
    await desk.kill();
    await server.stop();
  }
});
