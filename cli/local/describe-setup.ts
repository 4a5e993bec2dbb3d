// What `serve` prints at startup. These take the owner's settings, before the stand-ins' are added.
import { destination } from '#server/deliveries/webhook.ts';
import { leadForms } from '#server/lead.ts';
import { mailSettingError, ownersOf } from '#server/mail/smtp.ts';
import type { Settings } from '#server/settings.ts';

/** Only hosts are named, because the rest of a webhook's address is a secret. */
export function describeForwarding(settings: Settings) {
  const forms = new Map<string, string[]>();
  for (const form of leadForms) {
    const address = destination(settings, form);
    const host = address && new URL(address).host;
    if (host) forms.set(host, [...(forms.get(host) ?? []), form]);
  }
  const routes = [...forms].map(
    ([host, names]) =>
      `${host} (${names.length === leadForms.length ? 'all forms' : names.join(', ')})`,
  );
  return routes.length > 0
    ? `They are forwarded to ${routes.join(' and ')}.`
    : 'Set FORWARD_URL to send them on to your automation.';
}

export function describeMail(settings: Settings, inboxUrl?: string) {
  if (inboxUrl) return `Email is caught on this machine, and none is sent. Read it at ${inboxUrl}`;
  if (!settings.SMTP_URL) return 'No email is sent. Set SMTP_URL to send it.';
  const settingError = mailSettingError({ settings, settingErrors: [] });
  return settingError
    ? `Email waits in the queue: ${settingError}`
    : `Email is sent through ${new URL(settings.SMTP_URL).host}, and yours goes to ${ownersOf(settings).join(' and ')}.`;
}

export function describePayments(settings: Settings) {
  const key = settings.STRIPE_SECRET_KEY;
  if (!key) return 'Checkout uses a stand-in for Stripe, so no money moves.';
  if (!settings.STRIPE_PRICE_ID) return 'Checkout is off until STRIPE_PRICE_ID is set.';
  const mode = key.includes('_test_')
    ? 'Checkout uses Stripe in test mode, so no money moves.'
    : 'Checkout uses Stripe in live mode: payments are real.';
  return settings.STRIPE_WEBHOOK_SECRET
    ? mode
    : `${mode} Set STRIPE_WEBHOOK_SECRET to record payments.`;
}
