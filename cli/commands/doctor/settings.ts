import { clientForms, formNames } from '#domain/forms/submission.ts';
import { destination } from '#server/deliveries/webhook.ts';
import { isPooler } from '#server/hosting.ts';
import { leadForms } from '#server/lead.ts';
import { mailSettingError } from '#server/mail/smtp.ts';
import { isLocal } from '#domain/environment.ts';
import { readSettings } from '#server/settings.ts';
import { browserSettingErrors, webhookSetting } from '#config/browser-settings.ts';
import { projectOf } from '#config/production.ts';
import { RUN_DEPLOY, type Diagnostic, type Setup } from './diagnostic.ts';

/** What only the owner can supply. `deploy` fills in the other settings that a live site needs. */
const ownerSuppliedSettings = {
  VITE_SITE_URL: "the site's public address",
  VITE_SUPABASE_URL: "your Supabase project's address",
  VITE_SUPABASE_ANON_KEY: "the project's publishable key",
  STRIPE_SECRET_KEY: "your Stripe account's secret key",
};

const isClientForm = (form: string) => clientForms.some((one) => one === form);

/** False when every form posts straight to a webhook. A client's forms then share the contact form's. */
export const usesIntake = ({ environment }: Setup) =>
  formNames.some((form) => !isClientForm(form) && !environment[webhookSetting(form)]);

/** The project's address, unless it is unset or malformed. */
export function reachableProject({ environment }: Setup) {
  const project = projectOf(environment);
  return URL.canParse(project) ? project : undefined;
}

export const hasTestKey = ({ settings }: Setup) =>
  Boolean(settings.STRIPE_SECRET_KEY?.includes('_test_'));

/** Whether the portal's link is unset, or from the other of Stripe's two modes. */
export function needsPortalLink(setup: Setup) {
  const link = setup.environment.VITE_BILLING_PORTAL_URL?.trim();
  if (!link) return true;
  return link.includes('/p/login/') && link.includes('/login/test_') !== hasTestKey(setup);
}

/** The errors in the settings that `deploy` cannot fix by itself, and so stops at. */
export function* invalidSettings(setup: Setup): Generator<Diagnostic> {
  const { environment, settings } = setup;
  const malformed = [
    ...browserSettingErrors(environment),
    ...readSettings(environment).settingErrors,
  ];
  for (const message of malformed) {
    const remedy = message.includes('secret, and')
      ? 'If a site was ever published with it, replace that secret too.'
      : 'Correct it in .env; .env.example explains each setting.';
    yield { message, remedy };
  }
  for (const [name, value] of Object.entries(ownerSuppliedSettings)) {
    if (environment[name]?.trim()) continue;
    yield { message: `${name} is not set.`, remedy: `In .env, set it to ${value}.` };
  }

  const site = environment.VITE_SITE_URL?.replace(/\/+$/, '');
  if (site && settings.SITE_URL && site !== settings.SITE_URL) {
    yield {
      message: 'SITE_URL differs from VITE_SITE_URL, so buyers would return to another site.',
      remedy: 'Give both the same address.',
    };
  }
  const project = reachableProject(setup);
  if (!project || isLocal(project)) return;
  for (const [name, value] of Object.entries(settings)) {
    if (typeof value !== 'string' || !URL.canParse(value) || !isLocal(value)) continue;
    yield {
      message: `${name} leads to this machine, which Supabase cannot reach.`,
      remedy: 'In .env, give it a public address, or blank it.',
    };
  }
}

function* databaseWarnings({ settings }: Setup): Generator<Diagnostic> {
  if (isPooler(settings) && settings.DATABASE_URL?.includes('sslmode=')) return;
  yield {
    message: isPooler(settings)
      ? 'DATABASE_URL does not ask for an encrypted connection.'
      : 'DATABASE_URL is not the transaction pooler, so a rush could use up the connections.',
    remedy: "Set it to the project's pooler address on port 6543, ending in ?sslmode=require.",
    isWarning: true,
  };
}

export function* settingDiagnostics(setup: Setup): Generator<Diagnostic> {
  const { environment } = setup;
  yield* invalidSettings(setup);
  const withDatabase = usesIntake(setup) ? ['STRIPE_WEBHOOK_SECRET', 'OWNER_TOKEN'] : [];
  for (const name of ['SITE_URL', 'STRIPE_PRICE_ID', ...withDatabase]) {
    if (!environment[name]?.trim()) yield { message: `${name} is not set.`, remedy: RUN_DEPLOY };
  }
  if (usesIntake(setup)) yield* databaseWarnings(setup);

  if (hasTestKey(setup)) {
    yield {
      message: 'STRIPE_SECRET_KEY is a test key, so no money will move.',
      remedy: 'After a test payment, change to the live key and run `npx clerestory deploy` again.',
    };
  }
  if (needsPortalLink(setup)) {
    yield {
      message: `VITE_BILLING_PORTAL_URL is not set, or is from Stripe's other mode, so "Cancel anytime" leads nowhere.`,
      remedy: RUN_DEPLOY,
      isWarning: true,
    };
  }
}

export function* forwardingDiagnostics(setup: Setup): Generator<Diagnostic> {
  if (setup.settings.SMTP_URL) return;
  const onlyStored = leadForms.filter(
    (form) => !setup.environment[webhookSetting(form)] && !destination(setup.settings, form),
  );
  if (onlyStored.includes('book-call')) {
    yield {
      message: 'Bookings are not forwarded, yet the site promises a confirmation email.',
      remedy: 'Set SMTP_URL for the site to send it, or FORWARD_URL to an automation that does.',
    };
  }
  const others = onlyStored.filter((form) => !['book-call', 'call-change'].includes(form));
  if (others.length > 0 && usesIntake(setup)) {
    yield {
      message: `Nobody is told of these leads, which are only stored: ${others.join(', ')}.`,
      remedy:
        'In .env, set SMTP_URL to be emailed, or FORWARD_URL to an automation that tells you.',
      // These come from churches that the owner works with, and wait at the desk.
      ...(others.every(isClientForm) && { isWarning: true }),
    };
  }
}

export const CHECK_MAIL =
  'Check SMTP_URL, MAIL_FROM and OWNER_EMAIL in .env, as docs/owner/email.md shows.';

/** Errors in the mail settings that can be found without connecting. */
export function* mailSettingDiagnostics({ environment, settings }: Setup): Generator<Diagnostic> {
  if (!settings.SMTP_URL) return;
  const message = mailSettingError(readSettings(environment));
  if (message) yield { message: `No email can be sent: ${message}`, remedy: CHECK_MAIL };
  const { protocol, port } = new URL(settings.SMTP_URL);
  const used = port || (protocol === 'smtps:' ? '465' : '587');
  if (['25', '587'].includes(used)) {
    yield {
      message: `SMTP_URL uses port ${used}, which Supabase blocks.`,
      remedy: 'Use smtps:// and port 465.',
    };
  }
}
