import { randomBytes } from 'node:crypto';
import { rm, writeFile } from 'node:fs/promises';
import { plan } from '#domain/plan.ts';
import { readSettings } from '#server/settings.ts';
import { stripeClient } from '#server/stripe.ts';
import type { Setup } from '#cli/commands/doctor/diagnostic.ts';
import { hasTestKey, needsPortalLink, usesIntake } from '#cli/commands/doctor/settings.ts';
import { webhookAddress } from '#cli/commands/doctor/stripe.ts';
import { saveSetting } from '#config/env-file.ts';
import { remoteOwner } from '#cli/owner-client.ts';
import { projectOf, settingNames } from '#config/production.ts';
import { runProgram } from './programs.ts';
import { ensurePortal, ensurePrice, ensureWebhook } from './stripe.ts';

export type Step = { does: string; how: string; run(): Promise<void> };

const secretsFile = '.env.functions';

/** `line` is printed, so it must hold no secret. */
const command = (does: string, line: string): Step => ({
  does,
  how: line,
  run: async () => void (await runProgram(line)),
});

export const buildStep = command('Build the site into dist/', 'npm run build');
export const publishStep = command(
  'Publish the site',
  'netlify deploy --prod --no-build --dir dist',
);

/** The Supabase CLI reads the file with dotenv, which has three kinds of quotes and no escapes. */
function quoted(value = '') {
  const quote = ["'", '`'].find((mark) => !value.includes(mark)) ?? '"';
  return quote + value.trim() + quote;
}

/** Everything that takes `setup` live, in order. Making the list changes and calls nothing. */
export function deploySteps(setup: Setup, { ref, netlify }: { ref: string; netlify?: boolean }) {
  const { environment, settings } = setup;
  const stripe = stripeClient(setup);
  const project = projectOf(environment);
  const withDatabase = usesIntake(setup);
  const mode = hasTestKey(setup) ? 'test' : 'live';
  const remote = `--remote=${ref} --yes`;

  const filled = new Set(Object.keys(settings));
  function fill(name: string, does: string, value: () => Promise<string | undefined> | string) {
    filled.add(name);
    async function run() {
      const found = await value();
      if (!found) throw new Error(`No value came back for ${name}.`);
      if (found !== environment[name]) saveSetting(name, (environment[name] = found));
    }
    return { does, how: `saves ${name} in .env`, run };
  }

  function sendSettings(): Step {
    const send = command(
      `Send the functions their settings: ${[...filled].join(', ')}`,
      `supabase secrets set --env-file ${secretsFile} ${remote}`,
    );
    async function run() {
      const names = Object.keys(readSettings(environment).settings);
      const lines = names.map((name) => `${name}=${quoted(environment[name])}\n`);
      await writeFile(secretsFile, lines.join(''), { mode: 0o600 });
      await send.run().finally(() => rm(secretsFile));
    }
    return { ...send, run };
  }

  const unsetBlanks: Step = {
    does: 'Take away the settings that .env no longer has',
    how: `supabase secrets unset <names> ${remote}`,
    async run() {
      const list = await runProgram(`supabase secrets list --output json --remote=${ref}`, {
        reads: true,
      });
      // The project's other secrets are not ours to remove.
      const blank = (JSON.parse(list) as { name: string }[])
        .map(({ name }) => name)
        .filter((name) => settingNames.includes(name) && !environment[name]?.trim());
      if (blank.length > 0) await runProgram(`supabase secrets unset ${blank.join(' ')} ${remote}`);
    },
  };

  const functions = withDatabase ? '' : 'create-checkout checkout-status ';
  return [
    // This comes first, since it is the step that a missing CLI or login stops.
    command('Link this folder to the Supabase project', `supabase link --project-ref ${ref}`),
    !settings.SITE_URL &&
      fill(
        'SITE_URL',
        "Give the functions the site's address",
        () => environment.VITE_SITE_URL ?? '',
      ),
    withDatabase &&
      !settings.OWNER_TOKEN &&
      fill('OWNER_TOKEN', "Make the owner's token", () => randomBytes(32).toString('hex')),
    fill(
      'STRIPE_PRICE_ID',
      `Find or make the price of ${plan.dollarsPerMonth} USD a month, in Stripe's ${mode} mode`,
      () => ensurePrice(stripe, settings.STRIPE_PRICE_ID),
    ),
    withDatabase &&
      fill(
        'STRIPE_WEBHOOK_SECRET',
        `Find or make Stripe's webhook to ${webhookAddress(project)}, replacing one whose secret .env lacks`,
        () => ensureWebhook(stripe, project, settings.STRIPE_WEBHOOK_SECRET),
      ),
    needsPortalLink(setup) &&
      fill('VITE_BILLING_PORTAL_URL', 'Find or make a customer portal that allows cancelling', () =>
        ensurePortal(stripe),
      ),
    // A site that does not build stops the run before the live functions change.
    buildStep,
    withDatabase && command('Bring the database up to date', `supabase db push ${remote}`),
    sendSettings(),
    unsetBlanks,
    command('Deploy the functions', `supabase functions deploy ${functions}--use-api ${remote}`),
    withDatabase &&
      settings.BUSY_CALENDAR_URLS && {
        does: 'Read your calendars, so that no busy hour is offered meanwhile',
        how: 'calls owner/refresh',
        async run() {
          await remoteOwner(project, environment.OWNER_TOKEN?.trim() ?? '').call('refresh', {});
        },
      },
    netlify && publishStep,
  ].filter((step): step is Step => Boolean(step));
}
