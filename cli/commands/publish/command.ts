import { parseArgs } from 'node:util';
import { stripeClient } from '#server/stripe.ts';
import { RUN_DEPLOY, type Diagnostic, type Setup } from '#cli/commands/doctor/diagnostic.ts';
import { hostDiagnostics } from '#cli/commands/doctor/host.ts';
import { priceErrors, priceRemedy } from '#cli/commands/doctor/price.ts';
import { forwardingDiagnostics } from '#cli/commands/doctor/settings.ts';
import { netlifyDiagnostics } from '#cli/commands/deploy/programs.ts';
import { goLive, liveSetup, sharedOptions } from '#cli/commands/deploy/run.ts';
import { buildStep, publishStep } from '#cli/commands/deploy/steps.ts';

const usage = `Usage: npx clerestory publish [--dry-run | --yes] [--remove-pages]

Builds the site and uploads it to Netlify: for new words, videos or showcases.
After an update, a new brand or price, or a change to .env, use deploy.

  --dry-run       Check and list the steps, and change nothing
  --yes           Do not ask about the steps
  --remove-pages  Do not ask before removing a church's live page`;

/** The pages must not show another price than the one that checkout charges. */
async function priceMismatch(setup: Setup): Promise<Diagnostic[]> {
  const id = setup.settings.STRIPE_PRICE_ID;
  if (!id) return [{ message: 'The site has not been deployed yet.', remedy: RUN_DEPLOY }];
  // An outage at Stripe is no reason to hold back a showcase.
  const price = await stripeClient(setup)
    .prices.retrieve(id)
    .catch(() => undefined);
  return price
    ? [...priceErrors(price)].map((message) => ({ message, remedy: priceRemedy(price) }))
    : [];
}

export async function publishCommand(args: string[]) {
  const { values } = parseArgs({ args, options: sharedOptions });
  if (values.help) return console.log(usage);
  const setup = liveSetup();
  const diagnostics = [
    ...forwardingDiagnostics(setup),
    ...netlifyDiagnostics(),
    ...(await priceMismatch(setup)),
  ];
  if (!(await goLive(setup, [buildStep, publishStep], diagnostics, values))) return;

  console.log(`\nPublished at ${setup.environment.VITE_SITE_URL}`);
  for await (const { message, remedy } of hostDiagnostics(setup))
    console.log(`! ${message}\n  ${remedy}`);
}
