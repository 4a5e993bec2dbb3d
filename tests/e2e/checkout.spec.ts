import type { Page } from '@playwright/test';
import { expect, hydrated, test } from './fixtures.ts';
import { planDialog, prepare, submitButton } from './flows.ts';
import { newEmail, pay, payPage } from './forms.ts';
import { blockStorage } from './meddling.ts';

async function submitToNewTab(page: Page) {
  const opened = page.waitForEvent('popup');
  await submitButton(page).click();
  return opened;
}

async function submitEmail(page: Page, email: string) {
  await page.getByLabel('Email', { exact: true }).fill(email);
  await page.keyboard.press('Enter');
}

test('the plan card leads to a paid subscription, though the function takes 6 s', async ({
  page,
  leads,
}) => {
  const email = newEmail();
  await page.route('**/create-checkout', (route) => void setTimeout(() => route.continue(), 6000));
  await prepare(page, planDialog, email);
  const tab = await submitToNewTab(page);
  await expect(tab.getByText('Opening secure checkout…')).toBeVisible();
  await tab.waitForURL(payPage);
  expect(await tab.evaluate(() => window.opener)).toBeNull();
  await expect(page.getByRole('dialog')).toBeHidden();

  await pay(tab);
  expect(await leads(email)).toMatchObject([
    { form: 'plan-interest', payload: { plan: 'Professional Ministry - $997/month' } },
    {
      form: 'payment',
      payload: { event: 'subscription_started', name: 'Test Pastor', test: true },
    },
  ]);
});

test('Back from the pay page keeps the email, and a second try pays', async ({
  page,
  visit,
  leads,
}) => {
  const email = newEmail();
  await visit('/payment');
  await expect(page.getByRole('main').getByRole('listitem')).toHaveCount(12);
  await submitEmail(page, email);
  await page.waitForURL(payPage);
  await page.goBack();
  await hydrated(page);
  await expect(page.getByLabel('Email', { exact: true })).toHaveValue(email);

  await submitButton(page).click();
  await pay(page);
  expect(await leads(email)).toMatchObject([{ form: 'payment', payload: { email } }]);
  await visit('/payment');
  await expect(page.getByLabel('Email', { exact: true })).toHaveValue('');
});

test('a lost answer is asked for again, and reaches the same session', async ({
  page,
  visit,
  allow,
  told,
}) => {
  allow(/ERR_FAILED/);
  let lost = '';
  await page.route(
    '**/create-checkout',
    async (route) => {
      lost = (await (await route.fetch()).json()).url;
      await route.abort();
    },
    { times: 1 },
  );
  await visit('/payment');
  await submitEmail(page, newEmail());
  await page.waitForURL(payPage);
  expect(page.url()).toBe(lost);
  expect(told).toEqual([]);
});

test('a second checkout expires the first, which is then not confirmed', async ({
  page,
  visit,
}) => {
  const email = newEmail();
  await prepare(page, planDialog, email);
  const first = await submitToNewTab(page);
  await first.waitForURL(payPage);
  await visit('/payment');
  await submitEmail(page, email);
  await page.waitForURL(payPage);

  await first.reload();
  await expect(first.getByText('Status: expired')).toBeVisible();
  await visit(`/payment-success?session_id=${first.url().split('/').at(-1)}`);
  await expect(page.getByText('Not confirmed', { exact: true })).toBeVisible();
});

test('with pop-ups refused and storage blocked, checkout opens in the same tab', async ({
  page,
}) => {
  await blockStorage(page);
  await page.addInitScript(() => (window.open = () => null));
  await prepare(page, planDialog, newEmail());
  await submitButton(page).click();
  await pay(page);
});
