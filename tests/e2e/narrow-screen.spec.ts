import type { Locator } from '@playwright/test';
import { allOf, expect, smallPhone, test, touchPhone } from './fixtures.ts';
import { booking, prepare, submitButton } from './flows.ts';
import { button, confirmation, newEmail, toasts } from './forms.ts';

test.use({ ...touchPhone, viewport: smallPhone, contextOptions: { reducedMotion: 'reduce' } });

/** The names of those that are on the screen, or should be, but lie under something else. */
async function covered(parts: Locator, { mayBeOffScreen = false } = {}) {
  await allOf(parts);
  return parts.evaluateAll(
    (elements, excused) =>
      elements
        .filter((element) =>
          [...element.getClientRects()].some(({ left, top, width, height }) =>
            [top + 4, top + height - 4].some((y) => {
              const found = document.elementFromPoint(left + width / 2, y);
              return found ? !element.contains(found) : !excused;
            }),
          ),
        )
        .map((element) => element.ariaLabel ?? element.textContent),
    mayBeOffScreen,
  );
}

test.beforeEach(({ page }) => page.clock.install());

/** A toast that had merely timed out would cover nothing. */
async function expectToastInPlace(title: Locator) {
  const toast = title.page().locator('[data-scope=toast][data-part=root]');
  await expect(toast).toHaveCSS('opacity', '1');
  await expect(title).toBeInViewport({ ratio: 1 });
}

for (const [width, height] of [
  [smallPhone.width, smallPhone.height],
  [390, 844],
  [1366, 768],
  [1440, 900],
])
  test(`at ${width}×${height} a toast and the chat panel do not cover each other`, async ({
    page,
  }) => {
    await page.setViewportSize({ width, height });
    await prepare(page, booking, newEmail());
    await submitButton(page).tap();
    await expectToastInPlace(toasts(page));
    await button(page, 'Chat with Us').press('Enter');

    const panel = page.getByRole('dialog');
    await expect(panel.getByRole('listitem')).toHaveCount(3);
    await expect
      .poll(() => covered(panel.locator('h2, a, button, li')), { timeout: 2000 })
      .toEqual([]);
    await expectToastInPlace(toasts(page));
    expect(await covered(toasts(page))).toEqual([]);
  });

test("a toast covers neither the confirmation's time nor its buttons", async ({ page }) => {
  await prepare(page, booking, newEmail());
  await submitButton(page).tap();
  await expect(confirmation(page)).toBeFocused();
  await expectToastInPlace(toasts(page));

  const buttons = page.getByRole('region', { name: /Your call is booked/ }).locator('a, button');
  expect(await covered(confirmation(page))).toEqual([]);
  expect(await covered(buttons, { mayBeOffScreen: true })).toEqual([]);
  for (const control of await allOf(buttons)) {
    await control.evaluate((element) => element.scrollIntoView({ block: 'nearest' }));
    expect(await covered(control)).toEqual([]);
  }
});

test("the Book button's date and time each stay on one line at every phone's width", async ({
  page,
}) => {
  await prepare(page, booking, newEmail());
  await expect(submitButton(page)).toHaveText(/10:00 AM$/);
  for (let width = 320; width <= 430; width += 5) {
    await page.setViewportSize({ width, height: 844 });
    const lines = await submitButton(page).evaluate((element) => {
      const label = element.lastChild as Text;
      return [/\w+\s\d+/, /10:00 AM/].map((part) => {
        const { index, 0: text } = part.exec(label.data);
        const range = document.createRange();
        range.setStart(label, index);
        range.setEnd(label, index + text.length);
        return range.getClientRects().length;
      });
    });
    expect.soft(lines, `${width} px`).toEqual([1, 1]);
  }
});
