import { AxeBuilder } from '@axe-core/playwright';
import { desktop, expect, phone } from './fixtures.ts';

const wcag22aa = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'];

/** Runs axe on the page as it stands, at each size. */
export async function expectAccessible(page, state, sizes = [phone, desktop]) {
  for (const size of sizes) {
    await page.setViewportSize(size);
    // Legacy mode leaves out frames of other origins, which spares a second page for every run.
    const { violations } = await new AxeBuilder({ page })
      .options({ resultTypes: ['violations'] })
      .withTags(wcag22aa)
      .setLegacyMode()
      .analyze();
    const found = violations.flatMap(({ id, nodes }) =>
      nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`),
    );
    expect.soft(found, `${state} at ${size.width} px`).toEqual([]);
  }
}
