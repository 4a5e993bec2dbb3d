// The actions on one lead with its corrections: reading it whole, marking it, and adding a note or a date.
import { bookingSettings } from '#domain/booking-settings.ts';
import { statuses } from '#domain/marks.ts';
import type { Thread } from '#server/leads/inbox.ts';
import { originRows } from '#domain/origin.ts';
import { markAllSpam, type Filters } from './cleanup.ts';
import { describeEmail, describeNote } from './formats.ts';
import type { OwnerClient } from '#cli/owner-client.ts';
import { agencyTime, forTerminal } from './summary.ts';

const indented = (text: string) =>
  `  ${text
    .split('\n')
    .map((line) => forTerminal(line))
    .join('\n    ')}`;

const part = (heading: string, lines: string[]) =>
  lines.length > 0 ? [[heading, ...lines.map(indented)].join('\n')] : [];

function versionLines({ answers, delivery, emails = [] }: Thread['newest']) {
  return [
    ...answers.map(({ label, value, note }) => `${label}: ${value}${note ? `\n(${note})` : ''}`),
    `Forward: ${delivery.state}. ${delivery.lastError ?? ''}`,
    ...emails.map(describeEmail),
  ];
}

function describeThread({ summary, newest, earlier, others }: Thread) {
  const { heading, flags, status, call, dueInDays } = summary;
  const sent = ({ id, receivedAt }: { id: string; receivedAt: string }) =>
    `${id.slice(0, 8)}, ${agencyTime(receivedAt)}`;
  return [
    ...part(`${heading} ${sent(newest)} ${bookingSettings.zone}`, [
      `Status: ${[status, ...flags].join(', ')}`,
      ...(dueInDays === null ? [] : [`Days left for the sample: ${dueInDays}`]),
      ...(summary.followUpOn ? [`Follow up on: ${summary.followUpOn}`] : []),
      ...(call ? [`The call now: ${call.status}, ${agencyTime(call.startsAt)}`] : []),
      ...versionLines(newest),
    ]),
    ...part('Notes', (newest.notes ?? []).map(describeNote)),
    ...part(
      'Came from',
      originRows(newest.payload).map((row) => row.join(': ')),
    ),
    ...earlier.flatMap((lead) => part(`Earlier version ${sent(lead)}`, versionLines(lead))),
    ...part(
      `Also from this address${others.next ? ', the newest' : ''}`,
      others.rows.map((other) => `${sent(other)}, ${other.heading}, ${other.status}`),
    ),
  ].join('\n\n');
}

export async function show(
  owner: OwnerClient,
  [id, ...more]: string[],
  _: Filters,
  { json = false },
) {
  if (!id || more.length > 0) throw new Error("Give one lead's id to show.");
  const thread = await owner.call<Thread>(`lead?${new URLSearchParams({ id })}`);
  console.log(json ? JSON.stringify(thread, null, 2) : describeThread(thread));
}

export async function mark(owner: OwnerClient, words: string[], filters: Filters, { yes = false }) {
  // No id spells a status, so the two may come in either order.
  const status = statuses.find((one) => words.some((word) => word.toLowerCase() === one));
  if (!status) throw new Error(`Give a status: ${statuses.join(', ')}.`);
  const ids = words.filter((word) => word.toLowerCase() !== status);
  if (ids.length === 0 && Object.keys(filters).length === 0)
    throw new Error('Say which leads to mark: their ids, or a filter such as --to 2027-01-11.');
  if (ids.length === 0 && status === 'spam') return markAllSpam(owner, filters, yes);
  if (ids.length === 0)
    for await (const leads of owner.pages(filters)) ids.push(...leads.map(({ id }) => id));
  if (ids.length === 0) console.log('No leads.');

  for (const id of ids) {
    const outcome = await owner.call<{ calls?: number }>('mark', { id, status }).then(
      ({ calls }) => `marked ${status}${calls ? ', and its call is freed' : ''}`,
      (error: Error) => {
        process.exitCode = 1;
        return `not marked. ${error.message}`;
      },
    );
    console.log(`${id.slice(0, 8)} ${outcome}`);
  }
}

export async function note(owner: OwnerClient, [id, ...words]: string[]) {
  if (!id || words.length === 0) throw new Error("Give a lead's id, and then the note.");
  await owner.call('note', { id, text: words.join(' ') });
  console.log(`${id.slice(0, 8)} has the note.`);
}

export async function followUp(owner: OwnerClient, [id, date, ...more]: string[]) {
  if (!id || !date || more.length > 0)
    throw new Error("Give a lead's id, and then a date like 2027-01-11, or none.");
  const on = date.toLowerCase() === 'none' ? null : date;
  await owner.call('follow-up', { id, on });
  console.log(
    `${id.slice(0, 8)} ${on ? `returns to what needs doing on ${on}` : 'has no follow-up'}.`,
  );
}
