import { expect, test } from '../fixtures.ts';
import { translate } from '../meddling.ts';

const marks = ['«', '»'];

test.use({ permissions: ['clipboard-read', 'clipboard-write'] });

test('a translated showcase changes its tabs and labels, and reports on its videos', async ({
  page,
  visit,
  allow,
}) => {
  allow(/Failed to load resource.*\.mp4/);
  await visit('/campion-church');
  await translate(page, marks);

  const copy = page.getByRole('button', { name: '(YouTube title)' });
  await copy.click();
  await expect(copy).toHaveText('«Copied!»');
  await expect(copy).toHaveText('«Copy Title»');

  let fail = () => {};
  const failed = new Promise<void>((resolve) => (fail = resolve));
  await page.route('**/*.mp4', (route) => failed.then(() => route.abort()));
  const download = page.getByRole('button', { name: /Download All|Packing/ });
  await download.click();
  await expect(download).toHaveText('«Packing your files…»');

  await page.getByRole('tab', { name: 'Short Videos' }).click();
  await page.clock.install();
  await page.getByRole('button', { name: 'Play Armor On' }).click();
  await expect(page.locator('video')).toBeVisible();
  await page.clock.fastForward(10_000);
  const notice = page.getByRole('tabpanel').getByRole('alert');
  await expect(notice).toHaveText('«This video is slow to load.» «Open it in a new tab»');
  fail();
  await expect(notice).toHaveText('«This video could not be loaded.» «Open it in a new tab»');
  await expect(download).toHaveText('«Download All Content»');
});

test('a translated payment page moves on to its answer', async ({ page, visit }) => {
  let status = 'processing';
  await page.route('**/checkout-status', (route) => route.fulfill({ json: { status } }));
  await visit('/payment-success?session_id=cs_test_translated');
  const announced = page.getByRole('main').getByRole('status');
  await expect(announced).toHaveText('Status: Processing');
  await translate(page, marks);
  status = 'active';
  await page.getByRole('button', { name: 'Check again' }).click();
  await expect(announced).toHaveText('«Status: Active»');
  await expect(page.getByText('«Active»')).toBeVisible();
});

test('a translated calendar turns its months', async ({ page, visit }) => {
  await visit('/book-call');
  await translate(page, marks);
  await page.getByRole('combobox', { name: 'Date' }).click();
  const month = page.getByRole('dialog').locator('[aria-live]');
  const first = await month.innerText();
  await page.getByRole('button', { name: 'Next month' }).click();
  await expect(month).not.toHaveText(first);
  await expect(page.getByRole('grid').getByRole('button').first()).toHaveText('«1»');
});
