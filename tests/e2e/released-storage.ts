import type { Page } from '@playwright/test';
import { emptyDay } from './forms.ts';

export const idIn = (storage: object) => /[\da-f-]{36}/.exec(JSON.stringify(storage))?.[0];

/** Puts the browser back as it was at `time`, but for a booking's date, which the server must still offer. */
export async function restoreStorage(page: Page, storage: object, time: string) {
  const json = JSON.stringify(storage).replaceAll(/2027-01-\d\d/g, await emptyDay(page));
  await page.clock.install({ time });
  await page.goto('/robots.txt');
  await page.evaluate((areas) => {
    Object.assign(sessionStorage, areas.sessionStorage);
    Object.assign(localStorage, areas.localStorage);
  }, JSON.parse(json));
}
