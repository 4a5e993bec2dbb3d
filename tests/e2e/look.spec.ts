import { allOf, expect, phone, test } from './fixtures.ts';

test('every link in the footer is a 44 px target on a phone', async ({ page, visit }) => {
  await page.setViewportSize(phone);
  await visit('/team');
  await page.keyboard.press('End');
  for (const link of await allOf(page.getByRole('contentinfo').getByRole('link'))) {
    const { width = 0, height = 0 } = (await link.boundingBox()) ?? {};
    expect(Math.min(width, height), await link.innerText()).toBeGreaterThanOrEqual(44);
  }
});

test('no underline depends on the shorthand, which Safari drops when it has a thickness', async ({
  request,
}) => {
  const html = await (await request.get('/team')).text();
  expect(html.match(/text-decoration:[^;}]*\dpx[^;}]*/g)).toBeNull();
});

test('on a tablet the plans stand side by side, so that neither card is half empty', async ({
  page,
  visit,
}) => {
  await visit('/pricing');
  // Safari leaves its scrollbar out of a 768 px window's width.
  for (const width of [640, 753, 768]) {
    await page.setViewportSize({ width, height: 1024 });
    const [free, paid] = await allOf(page.getByRole('article'));
    expect((await paid.boundingBox()).y, `${width} px`).toBe((await free.boundingBox()).y);
  }
});
