import { once } from 'node:events';
import { parseArgs } from 'node:util';
import { statuses } from '#domain/marks.ts';
import { leadForms, unsentEmails, type Email, type Lead } from '#server/lead.ts';
import { cancelCalls } from '#cli/commands/calls/command.ts';
import { erase, type Filters } from './cleanup.ts';
import { asCsv, asJson, asTable } from './formats.ts';
import { connectOwner, type OwnerClient } from '#cli/owner-client.ts';
import { followUp, mark, note, show } from './thread.ts';

const usage = `Usage: npm run leads -- [filters] [--json | --csv]
       npm run leads -- show ID [--json]
       npm run leads -- mark STATUS ID... | mark STATUS [filters]
       npm run leads -- note ID TEXT
       npm run leads -- follow-up ID DATE | follow-up ID none
       npm run leads -- resend ID... | resend [filters]
       npm run leads -- release ID...
       npm run leads -- erase EMAIL | erase [filters]

Filters:
  --form NAME       ${leadForms.join(', ')}
  --status STATUS   ${statuses.join(', ')}
  --search WORDS    Its answers or notes hold every one of these
  --from DATE       Received on or after this date (2027-01-11), by the agency's calendar
  --to DATE         Received on or before this date
  --undelivered     Its forward is still being retried, or was given up on
  --unsent          The same, of one of its emails

  --local           Use this machine's data although production is set up
  --yes             Ask nothing before marking as spam or erasing what the filters match

mark spam also stops a lead's waiting emails and forwards and frees its call. Nobody is emailed.
resend forwards a lead again. Given an email's id, or --unsent, it sends those emails instead.
Use \`npm run -s\` when saving an export, so that npm's own lines stay out of it.`;

async function resend(owner: OwnerClient, ids: string[], filters: Filters) {
  if (ids.length === 0 && Object.keys(filters).length === 0)
    throw new Error('Say which leads to resend: their ids, or a filter such as --undelivered.');
  // With `seen`, a delivery that gets through while the others are being sent is not sent twice.
  const chosen: { id: string; seen?: Lead['delivery'] }[] = ids.map((id) => ({ id }));
  if (ids.length === 0)
    for await (const page of owner.pages(filters)) {
      const leads = page.filter(({ status }) => status !== 'spam');
      chosen.push(
        ...(filters.unsent
          ? leads.flatMap(unsentEmails).map((email) => ({ id: email.id, seen: email }))
          : leads.map(({ id, delivery }) => ({ id, seen: delivery }))),
      );
    }
  if (chosen.length === 0) console.log('No leads.');

  for (const { id, seen } of chosen) {
    const outcome = await owner
      .call<{ delivery: Pick<Email, 'state' | 'lastError'> }>('resend', { id, seen })
      .then(
        ({ delivery }) =>
          delivery.state === 'delivered'
            ? 'delivered'
            : `${delivery.state === 'pending' ? 'queued' : 'not sent'}. ${delivery.lastError ?? 'It is being sent now.'}`,
        (error: Error) => `not sent. ${error.message}`,
      );
    console.log(`${id.slice(0, 8)} ${outcome}`);
    if (outcome !== 'delivered') process.exitCode = 1;
  }
}

type Action = (
  owner: OwnerClient,
  targets: string[],
  filters: Filters,
  flags: { json?: boolean; yes?: boolean },
) => Promise<void>;

const actions = new Map<string, Action>([
  ['show', show],
  ['mark', mark],
  ['note', note],
  ['follow-up', followUp],
  ['resend', resend],
  ['release', cancelCalls],
  ['erase', erase],
]);

async function print(text: AsyncIterable<string>) {
  for await (const piece of text) {
    if (!process.stdout.write(piece)) await once(process.stdout, 'drain').catch(() => {});
    if (!process.stdout.writable) return;
  }
}

async function* noLeads(): AsyncGenerator<Lead[]> {
  yield [];
}

export async function leadsCommand(args: string[]) {
  const text = { type: 'string' } as const;
  const flag = { type: 'boolean' } as const;
  const { values, positionals } = parseArgs({
    args,
    allowPositionals: true,
    options: {
      form: text,
      status: text,
      search: text,
      from: text,
      to: text,
      undelivered: flag,
      unsent: flag,
      json: flag,
      csv: flag,
      local: flag,
      yes: flag,
      help: { ...flag, short: 'h' },
    },
  });
  const { help, json, csv, local, yes, ...given } = values;
  if (help) return console.log(usage);
  if (json && csv) throw new Error('Choose --json or --csv, not both.');

  const filters = Object.fromEntries(
    Object.entries(given).map(([key, value]) => [key, String(value)]),
  );
  const [name, ...targets] = positionals;
  const action = name && actions.get(name);
  if (name && !action)
    throw new Error(
      `There is no "${name}" action. Try ${[...actions.keys()].join(', ')} or --help.`,
    );
  // An ignored filter would erase or resend more than was meant.
  const [target] = targets.slice(name === 'mark' ? 1 : 0);
  if (target !== undefined && Object.keys(filters).length > 0)
    throw new Error(`Filters cannot be combined with ${name} ${target}.`);

  const owner = await connectOwner({ local });
  try {
    if (!action) {
      const format = json ? asJson : csv ? asCsv : asTable;
      await print(format(owner?.pages(filters) ?? noLeads()));
    } else if (owner) await action(owner, targets, filters, { json, yes });
    else throw new Error('No leads are stored here yet.');
  } finally {
    await owner?.close();
  }
}
