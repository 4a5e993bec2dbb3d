import type { Locator, Page } from '@playwright/test';
import { expect, smallPhone, test, touchPhone } from '../fixtures.ts';
import {
  booking,
  checkouts,
  forms,
  openFlow,
  planDialog,
  prepare,
  submitButton,
  wizard,
} from '../flows.ts';
import { aboutAnswers, button, expectAnswers, fill, newEmail, payPage, textbox } from '../forms.ts';
import { holdReplies, stopClock } from '../line.ts';

test.use({ ...touchPhone, contextOptions: { reducedMotion: 'reduce' } });

test.beforeEach(({ page }) => page.clock.install());

/** A finger taps a place on the screen, whatever has come to be there. */
async function fingerOn(control: Locator) {
  await control.tap({ trial: true });
  const { x, y, width, height } = await control.boundingBox();
  return () => control.page().touchscreen.tap(x + width / 2, y + height / 2);
}

const step = (page: Page) => page.getByText(/^Step \d of 3/);

for (const flow of forms) {
  test(`${flow.name} is read-only while sending, and ignores taps during and just after`, async ({
    page,
    leads,
    told,
    context,
  }) => {
    const email = newEmail();
    await prepare(page, flow, email);
    const line = await holdReplies(page, flow.to);
    const tap = await fingerOn(submitButton(page));
    await stopClock(page);
    await tap();
    await tap();
    await expect(submitButton(page)).toHaveText(flow.busy);
    await line.answered(1);

    for (const field of await page.getByRole('textbox').all()) {
      await expect.soft(field).not.toBeEditable({ timeout: 1000 });
    }
    line.release();
    await expect(page.getByText(flow.busy)).toBeHidden();
    await page.clock.runFor(100);
    await tap();
    await page.clock.runFor(1000);
    await page.clock.resume();

    await expect(page.getByText(flow.success)).toBeVisible();
    await expect(page).toHaveURL(flow.path);
    await expect(page.locator('[aria-invalid=true]')).toHaveCount(0);
    await expect(page.getByRole('dialog')).toBeHidden();
    expect(context.pages()).toHaveLength(1);
    expect(await leads(email)).toHaveLength(1);
    expect(told).toEqual([flow.success]);
  });
}

for (const flow of checkouts) {
  test(`${flow.name} is read-only while sending, and two taps open one checkout`, async ({
    page,
    context,
    leads,
  }) => {
    const email = newEmail();
    await prepare(page, flow, email);
    const line = await holdReplies(page, flow.to);
    const tap = await fingerOn(submitButton(page));
    await tap();
    await tap();
    await line.answered(1);
    await expect(textbox(page, 'Email')).not.toBeEditable();

    line.release();
    await expect(context.pages().at(-1)).toHaveURL(payPage);
    await line.answered(1);
    expect(context.pages()).toHaveLength(flow === planDialog ? 2 : 1);
    expect(await leads(email)).toHaveLength(flow === planDialog ? 1 : 0);
  });
}

test('the choices are locked while sending, too', async ({ page }) => {
  for (const [flow, label, choice] of [
    [booking, '11:00 AM', page.getByRole('radio', { name: '10:00 AM' })],
    [wizard, /^I confirm/, page.getByRole('checkbox')],
  ] as const) {
    await prepare(page, flow, newEmail());
    const line = await holdReplies(page, flow.to);
    await submitButton(page).tap();
    await line.answered();
    await page.getByText(label, { exact: true }).tap({ force: true });
    await expect(choice).toBeChecked();
    line.release();
    await expect(page.getByText(flow.success)).toBeVisible();
  }
});

async function reachVideoStep(page: Page) {
  await openFlow(page, wizard);
  await fill(page, aboutAnswers(newEmail()));
  await button(page, 'Next').tap();
  await expect(step(page)).toContainText('Step 2');
}

// Which control takes the place of Next depends on the screen's height.
for (const viewport of [touchPhone.viewport, smallPhone]) {
  test(`at ${viewport.width} px, Next tapped twice on step 2 leaves step 3 untouched`, async ({
    page,
    told,
  }) => {
    await page.setViewportSize(viewport);
    await reachVideoStep(page);
    await fill(page, { 'Link to your video': 'https://video.example.org/1' });
    const tap = await fingerOn(button(page, 'Next'));
    await stopClock(page);
    await tap();
    await expect(step(page)).toContainText('Step 3');
    await page.clock.runFor(150);
    await tap();
    await page.clock.runFor(1000);

    await expect(step(page)).toContainText('Step 3');
    await expect(page.getByRole('checkbox')).not.toBeChecked();
    await expect(page.locator('[aria-invalid=true]')).toHaveCount(0);
    expect(told).toEqual([]);
  });
}

test('at 320 px one tap on Previous is enough while a faulty field has focus', async ({ page }) => {
  await page.setViewportSize(smallPhone);
  await reachVideoStep(page);
  await fill(page, { 'Link to your video': 'last Sunday' });
  await expect(textbox(page, 'Link to your video')).toBeFocused();
  await (
    await fingerOn(button(page, 'Previous'))
  )();
  await expect(step(page)).toContainText('Step 1');
});

for (const flow of [wizard, planDialog]) {
  test(`a double tap opens ${flow.name}, and another closes it and nothing more`, async ({
    page,
    told,
  }) => {
    await openFlow(page, { ...flow, opener: undefined });
    const open = await fingerOn(flow.opener(page));
    await stopClock(page);
    await open();
    await expect(page.getByRole('dialog')).toBeVisible();
    await open();
    await page.clock.runFor(1000);
    await expectAnswers(page, { Name: '' });
    await expect(textbox(page, 'Name')).toBeFocused();

    // The menu's button lies under Close.
    const { x, y, width, height } = await button(page, 'Close').boundingBox();
    const close = () => page.touchscreen.tap(x + width / 2, y + height / 2);
    await close();
    await page.clock.runFor(150);
    await expect(page.getByRole('dialog')).toBeHidden();
    await close();
    await page.clock.runFor(1000);
    await expect(page.getByRole('navigation', { name: 'Menu' })).toBeHidden();
    expect(told).toEqual([]);
  });
}

for (const [layer, opener, role] of [
  ['the menu', 'Menu', 'navigation'],
  ['the chat panel', 'Chat with Us', 'dialog'],
] as const) {
  test(`a tap on the dimmed area beside ${layer} only closes it`, async ({ page, visit }) => {
    await visit('/pricing');
    const y = layer === 'the menu' ? 700 : 120;
    await planDialog.opener(page).evaluate((plan, middle) => {
      const { top, height } = plan.getBoundingClientRect();
      scrollBy({ top: top + height / 2 - middle, behavior: 'instant' });
    }, y);
    const shown = page.getByRole(role, { name: /^Menu$|Let's Connect/ });
    await button(page, opener).press('Enter');
    await expect(shown).toBeVisible();
    await page.clock.runFor(100);
    await page.touchscreen.tap(195, y);

    await expect(shown).toBeHidden();
    await page.clock.runFor(1000);
    await expect(page.getByRole('dialog')).toBeHidden();
    await page.touchscreen.tap(195, y);
    await expect(page.getByRole('dialog', { name: /^Start Professional/ })).toBeVisible();
  });
}

test('a double click on Next goes one step on, though step 2 is already filled', async ({
  page,
}) => {
  await reachVideoStep(page);
  await fill(page, { 'Link to your video': 'https://video.example.org/1' });
  await button(page, 'Previous').press('Enter');
  await expect(step(page)).toContainText('Step 1');
  await stopClock(page);
  await button(page, 'Next').dblclick();
  await page.clock.runFor(1000);
  await expect(step(page)).toContainText('Step 2');
});
