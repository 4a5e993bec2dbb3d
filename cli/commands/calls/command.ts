import { parseArgs } from 'node:util';
import {
  conflictWords,
  describeEmailOutcome,
  type ChangedCall,
  type Conflict,
} from '#domain/booking/owner-change.ts';
import type { OwnerCall } from '#server/calendar/calls.ts';
import type { OwnerClient } from '#cli/owner-client.ts';
import { forTerminal } from '#cli/commands/leads/summary.ts';
import { withOwner } from '#cli/with-owner.ts';
import { describeCall, zonedTime } from './words.ts';

const usage = `Usage: npx clerestory calls [--from DATE] [--to DATE] [--cancelled] [--json]
       npx clerestory calls move ID DATE TIME
       npx clerestory calls cancel ID...

Lists the upcoming calls, or moves or cancels one. It says whether the visitor is emailed.
Dates and times are the agency's, like 2027-01-11 14:00.

  --local   Use this machine's data although production is set up`;

/** Reports on each id, and continues after a failure. */
export async function cancelCalls(owner: OwnerClient, ids: string[]) {
  if (ids.length === 0)
    throw new Error('Give the id of a call. `npx clerestory calls` lists them.');
  for (const id of ids) {
    try {
      const changed = await owner.call<ChangedCall>('calls/cancel', { id });
      console.log(
        `${id} is cancelled. ${zonedTime(changed.call.startsAt)} can be booked again. ${describeEmailOutcome(changed)}`,
      );
    } catch (error) {
      console.error(`${id} was not cancelled. ${(error as Error).message}`);
      process.exitCode = 1;
    }
  }
}

async function move(owner: OwnerClient, [id, ...to]: string[]) {
  if (to.length === 0) throw new Error('Give the id of a call and its new date and time.');
  type Moved = ChangedCall & { call: OwnerCall; conflict: Conflict | null };
  const moved = await owner
    .call<Moved>('calls/move', { id, to: to.join(' ') })
    .catch((cause: Error) => {
      // The error can quote a visitor's name, which is untrusted text.
      throw new Error(forTerminal(cause.message), { cause });
    });
  console.log(`Moved. ${describeEmailOutcome(moved)}\n${describeCall(moved.call)}`);
  if (moved.conflict) console.log(`Warning: that time is ${conflictWords[moved.conflict]}.`);
}

export async function callsCommand(args: string[]) {
  const [text, flag] = [{ type: 'string' }, { type: 'boolean' }] as const;
  const { values, positionals } = parseArgs({
    args,
    allowPositionals: true,
    options: {
      from: text,
      to: text,
      cancelled: flag,
      json: flag,
      local: flag,
      help: { ...flag, short: 'h' },
    },
  });
  const { help, json, local, ...filters } = values;
  if (help) return console.log(usage);
  const [action, ...rest] = positionals;
  if (action === 'move') return withOwner(local, (owner) => move(owner, rest));
  if (action === 'cancel') return withOwner(local, (owner) => cancelCalls(owner, rest));
  if (action) throw new Error(`There is no "${action}" action. Try move, cancel or --help.`);

  const query = new URLSearchParams(
    Object.entries(filters).map(([key, value]) => [key, String(value)]),
  );
  await withOwner(local, async (owner) => {
    const { calls } = await owner.call<{ calls: OwnerCall[] }>(`calls?${query}`);
    console.log(json ? JSON.stringify(calls) : calls.map(describeCall).join('\n') || 'No calls.');
  });
}
