import { test as base, expect, type Locator, type Page } from '@playwright/test';
import { readServerInfo } from '#cli/local/data-folder.ts';
import { remoteOwner } from '#cli/owner-client.ts';
import type { Lead } from '#server/lead.ts';

export { expect };

export const phone = { width: 390, height: 844 };
export const smallPhone = { width: 320, height: 568 };
export const desktop = { width: 1440, height: 900 };

/** For `test.use`. In the agency's zone, a slot's label is its own time. */
export const touchPhone = {
  viewport: phone,
  hasTouch: true,
  isMobile: true,
  timezoneId: 'Europe/Helsinki',
};

export const hydrated = (page: Page) =>
  page.locator('html[data-hydrated]').waitFor({ state: 'attached' });

/** Every match. With none it fails, where a loop over `all()` would pass. */
export async function allOf(matches: Locator) {
  await expect(matches.first()).toBeAttached();
  return matches.all();
}

/** The owner's side of the server that the tests share. */
const owner = (url = process.env.E2E_URL ?? '') =>
  remoteOwner(url, readServerInfo(process.env.E2E_DATA_DIR ?? '')?.token ?? '');

type Fixtures = {
  /** Excuses the console errors, page errors and outside requests that a test causes on purpose. */
  allow: (...patterns: RegExp[]) => void;
  /** Opens a path and waits until the page is live. */
  visit: (path: string) => Promise<void>;
  /** The stored leads of every test so far, or those whose payload holds a text such as an email. */
  leads: (containing?: string) => Promise<Lead[]>;
  /** The title of every toast so far, in any tab and through reloads, but for those that wait. */
  told: string[];
};

export const test = base.extend<Fixtures>({
  baseURL: process.env.E2E_URL,

  allow: [
    async ({ context }, provide) => {
      const problems: string[] = [];
      const allowed: RegExp[] = [];

      // A breach of the content security policy is reported as a console error too.
      context.on('console', (message) => {
        if (message.type() !== 'error') return;
        problems.push(`Console error: ${message.text()} (${message.location().url})`);
      });
      context.on('weberror', (failure) => problems.push(`Page error: ${failure.error().message}`));
      // The browser resolves no other host, so whatever a test's stand-ins leave unanswered fails.
      // A route for them would send every request through this process, and switch off the cache.
      context.on('requestfailed', (request) => {
        if (request.failure()?.errorText !== 'net::ERR_NAME_NOT_RESOLVED') return;
        problems.push(`Request to another host: ${request.url()}`);
      });

      await provide((...patterns) => allowed.push(...patterns));
      expect(problems.filter((text) => !allowed.some((pattern) => pattern.test(text)))).toEqual([]);
    },
    { auto: true },
  ],

  visit: ({ page }, provide) =>
    provide(async (path) => {
      await page.goto(path);
      await hydrated(page);
    }),

  leads: ({ baseURL }, provide) =>
    provide(async (containing = '') => {
      const leads: Lead[] = [];
      for await (const page of owner(baseURL).pages({})) leads.push(...page);
      return leads.filter(({ payload }) => JSON.stringify(payload).includes(containing));
    }),

  told: async ({ context }, provide) => {
    const titles: string[] = [];
    await context.exposeFunction('noteToast', (title: string) => {
      if (!['No answer yet', 'Still sending…'].includes(title)) titles.push(title);
    });
    await context.addInitScript(() => {
      const seen = new WeakSet();
      new MutationObserver(() => {
        for (const title of document.querySelectorAll('[data-scope=toast][data-part=title]')) {
          if (!seen.has(title)) Reflect.get(window, 'noteToast')(title.textContent);
          seen.add(title);
        }
      }).observe(document, { childList: true, subtree: true });
    });
    await provide(titles);
  },
});
