import { parseArgs } from 'node:util';
import { doctorCommand } from '#cli/commands/doctor/command.ts';
import type { Setup } from '#cli/commands/doctor/diagnostic.ts';
import { forwardingDiagnostics, mailSettingDiagnostics } from '#cli/commands/doctor/settings.ts';
import { projectOf } from '#config/production.ts';
import { netlifyDiagnostics, supabaseDiagnostics } from './programs.ts';
import { goLive, liveSetup, sharedOptions } from './run.ts';
import { deploySteps } from './steps.ts';

const usage = `Usage: npx clerestory deploy [--dry-run | --yes] [--netlify] [--project REF]

Takes this checkout live, or updates the live site: sets up Stripe, builds the site, and
sends Supabase the migrations, settings and functions. It checks, lists its steps and asks
first. It needs version 3 of the Supabase CLI, logged in. It is safe to run again.

  --dry-run       Check and list the steps, and change nothing
  --yes           Do not ask about the steps
  --remove-pages  Do not ask before removing a church's live page
  --netlify       Also publish the site, with the Netlify CLI
  --project REF   The project's id, when VITE_SUPABASE_URL is a domain of your own`;

function projectId({ environment }: Setup, given?: string) {
  const ref = given ?? /^https:\/\/(\w+)\.supabase\.co$/.exec(projectOf(environment))?.[1];
  if (ref && /^[a-z]{20}$/.test(ref)) return ref;
  throw new Error(
    "Set VITE_SUPABASE_URL to https://<project>.supabase.co, or give --project the project's id of 20 letters.",
  );
}

export async function deployCommand(args: string[]) {
  const { values } = parseArgs({
    args,
    options: { ...sharedOptions, project: { type: 'string' } },
  });
  if (values.help) return console.log(usage);
  const { netlify } = values;
  const setup = liveSetup();
  const steps = deploySteps(setup, { ref: projectId(setup, values.project), netlify });
  const diagnostics = [
    ...forwardingDiagnostics(setup),
    ...mailSettingDiagnostics(setup),
    ...supabaseDiagnostics(),
    ...(netlify ? netlifyDiagnostics() : []),
  ];
  if (!(await goLive(setup, steps, diagnostics, values))) return;

  if (!netlify)
    return console.log('\nDone. Publish dist/ on your host, then run `npm run doctor`.');
  console.log('\nDone. This is what `npm run doctor` finds now:');
  await doctorCommand([]);
}
