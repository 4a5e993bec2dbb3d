// What `deploy` and `publish` share: check, list, ask, and only then change anything.
import { existsSync } from 'node:fs';
import Stripe from 'stripe';
import { describeFailure } from '#server/stripe.ts';
import { askToConfirm } from '#cli/ask.ts';
import { currentSetup, type Diagnostic, type Setup } from '#cli/commands/doctor/diagnostic.ts';
import { invalidSettings } from '#cli/commands/doctor/settings.ts';
import { projectOf } from '#config/production.ts';
import {
  describeClaims,
  placeholders,
  readContent,
  sampleFilms,
} from '#cli/commands/doctor/content.ts';
import { describeRemovals } from './live-pages.ts';
import type { Step } from './steps.ts';

const flag = { type: 'boolean' } as const;
export const sharedOptions = {
  'dry-run': flag,
  yes: flag,
  'remove-pages': flag,
  netlify: flag,
  help: { ...flag, short: 'h' },
} as const;

type Answers = Partial<Record<keyof typeof sharedOptions, boolean>>;

function throwOnErrors(diagnostics: Iterable<Diagnostic>) {
  const lines = [...diagnostics]
    .filter(({ isWarning }) => !isWarning)
    .map(({ message, remedy }) => `✗ ${message}\n  ${remedy}`);
  if (lines.length > 0) throw new Error(`${lines.join('\n')}\nNothing was changed.`);
}

/** The settings, unless one is missing or malformed. */
export function liveSetup(setup = currentSetup()) {
  if (!existsSync('supabase/config.toml'))
    throw new Error('This command builds the site, so run it in the top folder of a checkout.');
  throwOnErrors(invalidSettings(setup));
  console.log(`Working on production, at ${new URL(projectOf(setup.environment)).host}.\n`);
  return setup;
}

export async function runSteps(steps: Step[]) {
  for (const [index, { does, run }] of steps.entries()) {
    console.log(`\n${index + 1}. ${does}`);
    await run().catch((cause: Error) => {
      const reason =
        cause instanceof Stripe.errors.StripeError
          ? `Stripe failed (${describeFailure(cause)}). docs/developers/payments.md lists what the key must be allowed.`
          : cause.message;
      const nextStep = `Stopped at step ${index + 1} of ${steps.length}. Mend that, then run the command again.`;
      throw new Error(`${reason}\n${nextStep}`, { cause });
    });
  }
}

/** Resolves to whether the steps ran. Any error in `diagnostics` stops it first. */
export async function goLive(
  setup: Setup,
  steps: Step[],
  diagnostics: Diagnostic[],
  answers: Answers,
) {
  const content = readContent();
  for (const [index, { does, how }] of steps.entries())
    console.log(`${String(index + 1).padStart(2)}. ${does}\n      ${how}`);
  console.log(`\n${describeClaims(content)}\n`);
  throwOnErrors([...placeholders(content), ...sampleFilms(content), ...diagnostics]);

  const removals = await describeRemovals(setup);
  if (removals) console.log(removals);
  const isWanted =
    !answers['dry-run'] &&
    // --yes does not cover removals: people type it by habit, and only the church would notice a
    // dead link.
    (!removals ||
      answers['remove-pages'] ||
      (await askToConfirm('Remove those pages?', '--remove-pages'))) &&
    (answers.yes || (await askToConfirm('Run these steps?')));
  if (isWanted) await runSteps(steps);
  else console.log('\nNothing was changed.');
  return isWanted;
}
