import { unsentEmails, type Lead } from '#server/lead.ts';
import { isPooler, type Hosting } from '#server/hosting.ts';
import { ownerAt, remoteOwner } from '#cli/owner-client.ts';
import { DatabaseBehind } from '#cli/local/database/open.ts';
import { localSettings } from '#cli/local/settings.ts';
import { sideOf } from '#config/production.ts';
import { functionsPath } from '#cli/local/functions-path.ts';
import { RUN_DEPLOY, type Diagnostic, type Setup } from './diagnostic.ts';
import { reachableProject, usesIntake } from './settings.ts';

type Probe = { path: string; body?: object; healthy: number };

/** Each is answered by the function's own code, and stores or starts nothing. */
const probes = {
  'create-checkout': { path: '', body: {}, healthy: 422 },
  'checkout-status': { path: '', body: {}, healthy: 200 },
  intake: { path: '/slots?from=2000-01-01&to=2000-01-01', healthy: 200 },
  'stripe-webhook': { path: '', body: {}, healthy: 400 },
  owner: { path: '/settings', healthy: 401 },
} satisfies Record<string, Probe>;

const needNoDatabase = ['create-checkout', 'checkout-status'];

const OPEN_DATABASE =
  "Turn off the project's Network Restrictions, which cut its functions off too, and check DATABASE_URL.";

async function probe(
  project: string,
  name: string,
  { path, body, healthy }: Probe,
): Promise<Diagnostic[]> {
  const response = await fetch(`${project}${functionsPath}/${name}${path}`, {
    ...(body && { method: 'POST', body: JSON.stringify(body) }),
    headers: { 'content-type': 'application/json' },
    signal: AbortSignal.timeout(15_000),
  }).catch(() => undefined);
  if (!response) {
    const remedy = 'Check VITE_SUPABASE_URL, and that the project is not paused.';
    return [{ message: `The ${name} function cannot be reached.`, remedy }];
  }
  const answer = await response.json().catch(() => undefined);
  // Supabase's gateway can give the same statuses, but not our `error` key.
  if (response.status === healthy && answer && (response.ok || answer.error)) return [];
  const reason = typeof answer?.error === 'string' ? `: ${answer.error}` : '.';
  const remedy = reason.includes('database cannot be reached') ? OPEN_DATABASE : RUN_DEPLOY;
  return [{ message: `The ${name} function answered ${response.status}${reason}`, remedy }];
}

async function* deployedSettings(project: string, { settings }: Setup): AsyncGenerator<Diagnostic> {
  if (!settings.OWNER_TOKEN) return;
  const remedy = RUN_DEPLOY;
  try {
    const owner = remoteOwner(project, settings.OWNER_TOKEN);
    const { set, problems } = await owner.call<{ set: string[]; problems: string[] }>('settings');
    for (const error of problems) yield { message: `On Supabase, ${error}`, remedy };
    const { fault: scheduleError, isPooled } = await owner.call<Hosting>('hosting');
    // Supabase gives every function a direct address of its own, which stands in for a missing one.
    const sent = set.filter((name) => name !== 'DATABASE_URL' || isPooled || !isPooler(settings));
    const missing = Object.keys(settings).filter((name) => !sent.includes(name));
    if (missing.length > 0)
      yield { message: `Set here but not on Supabase: ${missing.join(', ')}.`, remedy };
    const left = set.filter((name) => name !== 'DATABASE_URL' && !(name in settings));
    if (left.length > 0) {
      yield {
        message: `Still in use on Supabase, though not set here: ${left.join(', ')}.`,
        remedy,
      };
    }
    if (scheduleError) {
      yield {
        message: `Failed emails and forwards are not retried: ${scheduleError}.`,
        remedy: 'See "The schedule" in docs/owner/going-live.md.',
      };
    }
  } catch (error) {
    yield { message: `The deployed settings cannot be read. ${(error as Error).message}`, remedy };
  }
}

export async function* functionDiagnostics(setup: Setup): AsyncGenerator<Diagnostic> {
  const project = reachableProject(setup);
  if (!project) return;
  const needed = Object.entries(probes).filter(
    ([name]) => usesIntake(setup) || needNoDatabase.includes(name),
  );
  const diagnostics = (await Promise.all(needed.map((entry) => probe(project, ...entry)))).flat();
  yield* diagnostics;
  if (diagnostics.length === 0 && usesIntake(setup)) yield* deployedSettings(project, setup);
}

/** A hosted site's leads are asked for only through its function, and never taken from a preview. */
export async function reachOwner(setup: Setup) {
  if (sideOf('owner', setup.environment) === 'self-hosted') return ownerAt(localSettings('owner'));
  const [project, token] = [reachableProject(setup), setup.settings.OWNER_TOKEN];
  return project && token ? remoteOwner(project, token) : undefined;
}

const backlogs = [
  {
    filter: 'undelivered',
    summary: 'not reached your automation',
    cause: 'the automation',
    pendingOf: (lead: Lead) => lead.delivery,
  },
  {
    filter: 'unsent',
    summary: 'an email that was not sent',
    cause: 'the mail settings',
    pendingOf: (lead: Lead) => unsentEmails(lead)[0],
  },
];

export async function* undeliveredLeads(setup: Setup): AsyncGenerator<Diagnostic> {
  if (!usesIntake(setup)) return;
  try {
    const owner = await reachOwner(setup);
    for (const { filter, summary, cause, pendingOf } of backlogs) {
      let count = 0;
      let lastError = '';
      for await (const leads of owner?.pages({ [filter]: 'true' }) ?? []) {
        const late = leads.map((lead) => pendingOf(lead)).filter(Boolean);
        count += late.length;
        lastError = late.at(-1)?.lastError ?? lastError;
      }
      if (count === 0) continue;
      yield {
        message:
          `${count} ${count === 1 ? 'lead has' : 'leads have'} ${summary}. ${lastError}`.trim(),
        remedy: `Mend ${cause}, then run \`npm run leads -- resend --${filter}\`.`,
      };
    }
    await owner?.close();
  } catch (error) {
    yield error instanceof DatabaseBehind
      ? {
          message: error.message,
          remedy: 'Make a backup, then stop the server and start it again.',
        }
      : { message: 'The leads could not be read.', remedy: '`npm run leads` gives the reason.' };
  }
}
