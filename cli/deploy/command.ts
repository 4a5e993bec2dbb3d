import { existsSync } from 'node:fs';
import { createInterface } from 'node:readline/promises';
import { parseArgs } from 'node:util';
import Stripe from 'stripe';
import { describeFailure } from '#server/stripe.ts';
import { doctorCommand } from '../doctor/command.ts';
import { currentSetup, type Setup } from '../doctor/finding.ts';
import { projectOf, unfitSettings } from '../doctor/settings.ts';
import { deploySteps, type Step } from './steps.ts';

const usage = `Usage: npx clerestory deploy [--dry-run | --yes] [--netlify] [--project REF]

Takes this checkout live, or updates the live site: sets up Stripe, builds the site, and
sends Supabase the migrations, settings and functions. It lists its steps and asks first.
It needs version 3 of the Supabase CLI, logged in. It is safe to run again.

  --dry-run      List the steps, and call and change nothing
  --yes          Do not ask
  --netlify      Also publish the site, with the Netlify CLI
  --project REF  The project's id, when VITE_SUPABASE_URL is a domain of your own`;

/** Throws, naming everything in the settings that the steps cannot work with. */
export function planDeploy(setup: Setup, options: { project?: string; netlify?: boolean }) {
  const problems = [...unfitSettings(setup)];
  if (problems.length > 0)
    throw new Error(problems.map(({ problem, remedy }) => `${problem} ${remedy}`).join('\n'));
  const ref =
    options.project ?? /^https:\/\/(\w+)\.supabase\.co$/.exec(projectOf(setup) ?? '')?.[1];
  if (!ref || !/^[a-z]{20}$/.test(ref)) {
    throw new Error(
      "Set VITE_SUPABASE_URL to https://<project>.supabase.co, or give --project the project's id of 20 letters.",
    );
  }
  return deploySteps(setup, { ...options, ref });
}

export async function runSteps(steps: Step[]) {
  for (const [index, { does, run }] of steps.entries()) {
    console.log(`\n${index + 1}. ${does}`);
    await run().catch((cause: Error) => {
      const reason =
        cause instanceof Stripe.errors.StripeError
          ? `Stripe failed (${describeFailure(cause)}). docs/payments.md lists what the key must be allowed.`
          : cause.message;
      const advice = `Stopped at step ${index + 1} of ${steps.length}. Mend that, then run the command again.`;
      throw new Error(`${reason}\n${advice}`, { cause });
    });
  }
}

async function isAgreed() {
  if (!process.stdin.isTTY) throw new Error('Nothing was changed. Add --yes to run these steps.');
  const terminal = createInterface(process.stdin, process.stdout);
  const answer = await terminal
    .question('\nRun these steps? [y/N] ')
    .finally(() => terminal.close());
  return /^y(es)?$/i.test(answer.trim());
}

export async function deployCommand(args: string[]) {
  const { values } = parseArgs({
    args,
    options: {
      'dry-run': { type: 'boolean' },
      yes: { type: 'boolean' },
      netlify: { type: 'boolean' },
      project: { type: 'string' },
      help: { type: 'boolean', short: 'h' },
    },
  });
  if (values.help) return console.log(usage);
  if (!existsSync('supabase/config.toml'))
    throw new Error('deploy builds the site, so run it in the top folder of a checkout.');

  const steps = planDeploy(currentSetup(), values);
  for (const [index, { does, how }] of steps.entries())
    console.log(`${String(index + 1).padStart(2)}. ${does}\n      ${how}`);
  if (values['dry-run'] || !(values.yes || (await isAgreed())))
    return console.log('\nNothing was changed.');

  await runSteps(steps);
  if (!values.netlify)
    return console.log('\nDone. Publish dist/ on your host, then run `npm run doctor`.');
  console.log('\nDone. This is what `npm run doctor` finds now:');
  await doctorCommand([]);
}
