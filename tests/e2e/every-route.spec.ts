import { expectAccessible } from './axe.ts';
import { desktop, expect, phone, test } from './fixtures.ts';
import { routes } from './routes.ts';

// Most addresses are on every page, and one answer is enough.
const asked = new Set();

for (const { path } of routes) {
  test(`${path} is whole and accessible on a phone and on a desktop`, async ({
    page,
    visit,
    request,
  }) => {
    await page.setViewportSize(phone);
    await visit(path);
    await expect(page.getByRole('heading', { level: 1 })).toBeVisible();

    await page.keyboard.press('End');
    await expect(page.getByRole('contentinfo')).toBeInViewport();

    for (const size of [{ ...phone, width: 320 }, phone, { ...phone, width: 768 }, desktop]) {
      await page.setViewportSize(size);
      const width = await page.evaluate(() => document.documentElement.scrollWidth);
      expect(width, `the page scrolls sideways at ${size.width} px`).toBeLessThanOrEqual(
        size.width,
      );
    }

    await expectAccessible(page, path);

    const addresses = await page.evaluate(() =>
      [...document.querySelectorAll('[href], [src]')].map((element) => {
        const address = element.getAttribute('href') ?? element.getAttribute('src') ?? '';
        const isDeadAnchor = address.startsWith('#') && !document.getElementById(address.slice(1));
        return isDeadAnchor ? '' : address;
      }),
    );
    expect(addresses, 'a link leads nowhere').not.toContain('');
    const own = new Set(
      addresses.filter((address) => address.startsWith('/') && !asked.has(address)),
    );
    for (const address of own) asked.add(address);
    await Promise.all(
      [...own].map(async (address) =>
        expect((await request.head(address)).status(), address).toBe(200),
      ),
    );
  });
}

test('every page reads without JavaScript, and its forms offer email and phone', async ({
  browser,
  baseURL,
}) => {
  const page = await browser.newPage({ baseURL, javaScriptEnabled: false, viewport: phone });
  const withForm = [];
  for (const { path } of routes) {
    await page.goto(path);
    await expect(page.locator('main h1'), path).toBeVisible();
    for (const form of await page.locator('main form:not([method=post])').all()) {
      withForm.push(path);
      await expect(form.locator('a[href^="mailto:"]'), path).toBeVisible();
      await expect(form.locator('a[href^="tel:"]'), path).toBeVisible();
    }
  }
  expect(withForm).toEqual(['/payment', '/book-call']);
  await page.getByRole('button', { name: 'Menu' }).click();
  await page
    .getByRole('navigation', { name: 'Menu' })
    .getByRole('link', { name: 'Pricing' })
    .click();
  await expect(page).toHaveURL('/pricing');
  await page.close();
});
