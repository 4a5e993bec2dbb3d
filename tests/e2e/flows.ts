// Every way to send something, in one shape, so that a test can be run on each.
import type { Locator, Page } from '@playwright/test';
import { team } from '#content/team.ts';
import { expect, hydrated } from './fixtures.ts';
import {
  aboutAnswers,
  answerBooking,
  answerWizard,
  applicationAnswers,
  button,
  contactAnswers,
  fill,
} from './forms.ts';

export type Flow = {
  name: string;
  path: string;
  /** The button that opens its dialog, if it has one. */
  opener?: (page: Page) => Locator;
  answer: (page: Page, email: string) => Promise<unknown>;
  /** The function that it posts to. */
  to: string;
  busy: string;
  success?: string;
  failure?: string;
};

export const contactPage: Flow = {
  name: 'the contact page',
  path: '/contact',
  answer: (page, email) => fill(page, contactAnswers(email)),
  to: 'intake/contact',
  busy: 'Sending...',
  success: 'Message Sent!',
  failure: 'Error sending message',
};

export const application: Flow = {
  name: 'the application',
  path: '/hiring',
  answer: (page, email) => fill(page, applicationAnswers(email)),
  to: 'intake/hiring',
  busy: 'Submitting...',
  success: 'Application Submitted!',
  failure: 'Submission Error',
};

export const booking: Flow = {
  name: 'the booking form',
  path: '/book-call',
  answer: answerBooking,
  to: 'intake/book-call',
  busy: 'Booking...',
  success: 'Call Booked Successfully!',
  failure: 'Error booking call',
};

export const wizard: Flow = {
  name: 'the wizard',
  path: '/',
  opener: (page) => button(page, 'Get a Free Sample Edit').first(),
  answer: answerWizard,
  to: 'intake/free-sample',
  busy: 'Submitting...',
  success: 'Free Video Edit Request Submitted! 🎉',
};

export const planDialog: Flow = {
  name: 'the plan dialog',
  path: '/pricing',
  opener: (page) => button(page, 'Start Professional Ministry'),
  answer: (page, email) => fill(page, aboutAnswers(email)),
  to: 'create-checkout',
  busy: 'Processing...',
  failure: 'Unable to start checkout',
};

export const paymentPage: Flow = {
  name: 'the payment page',
  path: '/payment',
  answer: (page, email) => fill(page, { Email: email }),
  to: 'create-checkout',
  busy: 'Processing...',
  failure: 'Payment Error',
};

export const checkouts = [planDialog, paymentPage];

export const submitButton = (page: Page) => page.locator('form [type=submit]:visible');

export async function openFlow(page: Page, { path, opener }: Flow) {
  await page.goto(path);
  await hydrated(page);
  await opener?.(page).click();
}

/** Another tab of the same browser, with no session storage of its own yet. */
export async function newTab(page: Page, path = '/team') {
  const tab = await page.context().newPage();
  await tab.goto(path);
  await hydrated(tab);
  return tab;
}

/** Leaves only the last press to make. */
export async function prepare(page: Page, flow: Flow, email: string) {
  await openFlow(page, flow);
  return flow.answer(page, email);
}

/** Closes the flow's dialog, and follows a link to a page with no form. */
export async function leave(page: Page, { opener }: Flow) {
  if (opener) await button(page, 'Close').tap();
  await page.getByRole('contentinfo').getByRole('link', { name: 'Team', exact: true }).tap();
  await expect(page.getByRole('heading', { level: 1, name: team.hero.title })).toBeVisible();
}

/** Presses the last button of a checkout, and gives the tab that goes to the pay page. */
export async function startCheckout(page: Page, { opener }: Flow, press = submitButton(page)) {
  const tab = opener ? page.waitForEvent('popup') : page;
  await press.tap();
  return tab;
}
