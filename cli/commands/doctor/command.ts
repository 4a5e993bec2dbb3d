import { parseArgs } from 'node:util';
import { projectOf } from '#config/production.ts';
import { calendarDiagnostics } from './calendar.ts';
import { jobDiagnostics, placeholders, readContent, sampleFilms } from './content.ts';
import { functionDiagnostics, undeliveredLeads } from './deployment.ts';
import { currentSetup, type Diagnostic, type Setup } from './diagnostic.ts';
import { hostDiagnostics } from './host.ts';
import { mailDiagnostics } from './mail.ts';
import { priceDiagnostics } from './price.ts';
import { forwardingDiagnostics, settingDiagnostics } from './settings.ts';
import { stripeDiagnostics } from './stripe.ts';

const usage = `Usage: npm run doctor [-- --test-email]

Says what stands between this checkout and going live, and how to mend each thing.
It reads .env, asks the deployed functions, Stripe, the mail server and the published site,
and changes nothing, but for one Checkout Session that it makes and expires.
With --test-email it also sends a message to OWNER_EMAIL.`;

function loadChecks(sendsTest?: boolean) {
  const content = readContent();
  return {
    'Contact details': () => placeholders(content),
    Videos: () => sampleFilms(content),
    Jobs: () => jobDiagnostics(content),
    Settings: settingDiagnostics,
    Forwarding: forwardingDiagnostics,
    Email: (setup) => mailDiagnostics(setup, sendsTest),
    Calendar: calendarDiagnostics,
    'Deployed functions': functionDiagnostics,
    'Stripe price': priceDiagnostics,
    'Stripe account': stripeDiagnostics,
    'Static host': (setup) => hostDiagnostics(setup),
    Deliveries: undeliveredLeads,
  } satisfies Record<string, (setup: Setup) => Iterable<Diagnostic> | AsyncIterable<Diagnostic>>;
}

export async function doctorCommand(args: string[]) {
  const { values } = parseArgs({
    args,
    options: { 'test-email': { type: 'boolean' }, help: { type: 'boolean', short: 'h' } },
  });
  if (values.help) return console.log(usage);

  const setup = currentSetup();
  const project = projectOf(setup.environment);
  console.log(
    project ? `Checking production, at ${project}.` : "Checking this machine's own site.",
  );
  let blockers = 0;
  for (const [title, check] of Object.entries(loadChecks(values['test-email']))) {
    const diagnostics: Diagnostic[] = [];
    for await (const diagnostic of check(setup)) diagnostics.push(diagnostic);
    if (diagnostics.length > 0) console.log(`\n${title}`);
    for (const { message, remedy, isWarning } of diagnostics) {
      console.log(`  ${isWarning ? '!' : '✗'} ${message}\n    ${remedy}`);
      if (!isWarning) blockers += 1;
    }
  }

  console.log(
    blockers > 0
      ? `\n${blockers} to mend (✗) before going live. docs/owner/going-live.md has the steps.`
      : '\nNothing found that stops you going live. The claims, privacy text and tax are yours to confirm.',
  );
  if (blockers > 0) process.exitCode = 1;
}
