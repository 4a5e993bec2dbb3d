import type { Page } from '@playwright/test';
import { expect, hydrated, test, touchPhone } from '../fixtures.ts';
import { contactDialog, planDialog, submitButton, wizard } from '../flows.ts';
import { button, expectAnswers, fill, newEmail } from '../forms.ts';

test.use({ ...touchPhone, contextOptions: { reducedMotion: 'reduce' } });

const dialog = (page: Page) => page.getByRole('dialog');

const dialogs = [wizard, contactDialog, planDialog].map(({ name, opener }) => ({
  name,
  opener,
  shown: dialog,
  closer: (page: Page) => button(page, 'Close'),
}));

const menu = {
  name: 'the menu',
  opener: (page: Page) => button(page, 'Menu'),
  shown: (page: Page) => page.getByRole('navigation', { name: 'Menu' }),
  closer: (page: Page) => button(page, 'Menu'),
};

const chat = {
  name: 'the chat panel',
  opener: (page: Page) => button(page, 'Chat with Us'),
  shown: dialog,
  closer: (page: Page) => dialog(page).getByRole('button', { name: /^Close/ }),
};

const place = (page: Page) => page.evaluate(() => Math.round(scrollY));

const heading = (page: Page) => page.getByRole('heading', { level: 1 }).textContent();

/** A layer's own history entry is taken away a moment after it closes. */
const entryNumber = (page: Page) =>
  page.evaluate(() => Reflect.get(window, 'navigation').currentEntry.index);

/** Comes to the pricing page from another by a link, and scrolls down it. */
async function arrive(page: Page) {
  await page.goto('/team');
  await hydrated(page);
  const first = await heading(page);
  await page.getByRole('contentinfo').getByRole('link', { name: 'Pricing', exact: true }).tap();
  await expect(planDialog.opener(page)).toBeVisible();
  await page.evaluate(() => scrollTo({ top: 300, behavior: 'instant' }));
  const entry = await entryNumber(page);

  return async function expectBackToLeave() {
    await expect.poll(() => entryNumber(page)).toBe(entry);
    await page.goBack();
    await expect(page).toHaveURL('/team');
    await expect.poll(() => heading(page)).toBe(first);
  };
}

async function open(page: Page, layer: typeof menu) {
  // By keyboard, since the chat button gives way to whatever it would cover.
  await layer.opener(page).press('Enter');
  await expect(layer.shown(page)).toBeVisible();
}

for (const layer of [...dialogs, menu, chat]) {
  test(`Back closes ${layer.name}, and keeps the page, its place and the answers`, async ({
    page,
  }) => {
    const expectBackToLeave = await arrive(page);
    const answers = dialogs.includes(layer) ? { Name: 'Test Pastor' } : {};
    await open(page, layer);
    await fill(page, answers);
    const before = await place(page);
    expect(before).toBeGreaterThan(0);

    await page.goBack();
    await expect(layer.shown(page)).toBeHidden();
    await expect(page).toHaveURL('/pricing');
    await expect(layer.opener(page)).toBeFocused();
    expect(await place(page)).toBe(before);

    await open(page, layer);
    await expectAnswers(page, answers);
    await layer.closer(page).tap();
    await expect(layer.shown(page)).toBeHidden();
    expect(await place(page)).toBe(before);
    await expectBackToLeave();
  });

  test(`a reload with ${layer.name} open leaves no dead history entry`, async ({ page }) => {
    const expectBackToLeave = await arrive(page);
    await open(page, layer);
    const before = await place(page);
    await page.reload();
    await hydrated(page);
    await expect(layer.shown(page)).toBeHidden();
    await expect.poll(() => place(page)).toBe(before);
    await expectBackToLeave();
  });
}

for (const [layer, link] of [
  [menu, /^Get Started/],
  [chat, /^Book a Call/],
] as const) {
  test(`a link in ${layer.name} leaves no dead history entry`, async ({ page }) => {
    const expectBackToLeave = await arrive(page);
    await open(page, layer);
    const before = await place(page);
    await layer.shown(page).getByRole('link', { name: link }).tap();
    await expect(
      page.getByRole('heading', { level: 1, name: /Strategy Session/ }),
    ).toBeInViewport();

    await page.goBack();
    await expect(planDialog.opener(page)).toBeVisible();
    await expect(layer.shown(page)).toBeHidden();
    await expect.poll(() => place(page)).toBe(before);
    await expectBackToLeave();
  });
}

test('a link in the plan dialog leaves no dead history entry', async ({ page }) => {
  await page.clock.install();
  await page.route('**/checkout-status', (route) => route.fulfill({ json: { status: 'active' } }));
  await page.goto('/payment-success?session_id=cs_test_1');
  await expect(page.getByText('Active', { exact: true })).toBeVisible();
  const expectBackToLeave = await arrive(page);
  await planDialog.opener(page).tap();
  await planDialog.answer(page, newEmail());
  await submitButton(page).press('Enter');
  await page.getByRole('link', { name: 'Ask us first' }).tap();
  await expect(page.getByRole('heading', { name: 'Get in Touch' })).toBeInViewport();

  await page.goBack();
  await expect(planDialog.opener(page)).toBeVisible();
  await expect(dialog(page)).toBeHidden();
  await expectBackToLeave();
});

test('a dialog that closes on success leaves no dead history entry, nor does Forward', async ({
  page,
}) => {
  const expectBackToLeave = await arrive(page);
  await contactDialog.opener(page).tap();
  await contactDialog.answer(page, newEmail());
  await submitButton(page).tap();
  await expect(page.getByText(contactDialog.success)).toBeVisible();
  await expectBackToLeave();

  await page.goForward();
  await expect(planDialog.opener(page)).toBeVisible();
  await page.goForward();
  await expect(dialog(page)).toBeHidden();
  await expectBackToLeave();
});
