import { parseArgs } from 'node:util';
import { projectOf } from '#config/production.ts';
import { calendarFindings } from './calendar.ts';
import { jobFindings, placeholders, readContent, sampleFilms } from './content.ts';
import { functionFindings, undeliveredLeads } from './deployment.ts';
import { currentSetup, type Finding, type Setup } from './finding.ts';
import { hostFindings } from './host.ts';
import { mailFindings } from './mail.ts';
import { priceFindings } from './price.ts';
import { forwardingFindings, settingFindings } from './settings.ts';
import { stripeFindings } from './stripe.ts';

const usage = `Usage: npm run doctor [-- --test-email]

Says what stands between this checkout and going live, and how to mend each thing.
It reads .env, asks the deployed functions, Stripe, the mail server and the published site,
and changes nothing, but for one Checkout Session that it makes and expires.
With --test-email it also sends a message to OWNER_EMAIL.`;

async function loadChecks(sendsTest?: boolean) {
  const content = await readContent();
  return {
    'Contact details': () => placeholders(content),
    Videos: () => sampleFilms(content),
    Jobs: () => jobFindings(content),
    Settings: settingFindings,
    Forwarding: forwardingFindings,
    Email: (setup) => mailFindings(setup, sendsTest),
    Calendar: calendarFindings,
    'Deployed functions': functionFindings,
    'Stripe price': priceFindings,
    'Stripe account': stripeFindings,
    'Static host': (setup) => hostFindings(setup),
    Deliveries: undeliveredLeads,
  } satisfies Record<string, (setup: Setup) => Iterable<Finding> | AsyncIterable<Finding>>;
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
  for (const [title, check] of Object.entries(await loadChecks(values['test-email']))) {
    const findings: Finding[] = [];
    for await (const finding of check(setup)) findings.push(finding);
    if (findings.length > 0) console.log(`\n${title}`);
    for (const { problem, remedy, advice } of findings) {
      console.log(`  ${advice ? '!' : '✗'} ${problem}\n    ${remedy}`);
      if (!advice) blockers += 1;
    }
  }

  console.log(
    blockers > 0
      ? `\n${blockers} to mend (✗) before going live. docs/owner/going-live.md has the steps.`
      : '\nNothing found that stops you going live. The claims, privacy text and tax are yours to confirm.',
  );
  if (blockers > 0) process.exitCode = 1;
}
