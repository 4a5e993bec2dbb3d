// Each format turns a stream of leads into a stream of text, so memory does not grow with their number.
import { stringify } from 'csv-stringify/sync';
import type { Origin } from '#domain/forms/submission.ts';
import { answersOf, typedText, type Email, type Lead, type Note } from '#server/lead.ts';
import { agencyTime, forTerminal, summarize } from './summary.ts';

export type Pages = AsyncIterable<Lead[]>;

const describeForward = ({ attempts, lastError, wasDelivered }: Lead['delivery']) =>
  `${wasDelivered ? 'Delivered once. The resend is undelivered' : 'Undelivered'} after try ${attempts}. ${lastError}`;

export const describeEmail = ({ id, kind, state, attempts, lastError, wasDelivered }: Email) =>
  `Email ${id.slice(0, 8)}, ${kind}: ${wasDelivered ? 'delivered once, resend ' : ''}${state}${lastError && attempts ? ` after try ${attempts}` : ''}. ${lastError ?? ''}`;

export const describeNote = ({ writtenAt, text }: Note) => `${agencyTime(writtenAt)}: ${text}`;

export async function* asTable(pages: Pages) {
  const headings = ['ID', 'RECEIVED', 'FORM', 'NAME', 'EMAIL', 'DELIVERY', 'ABOUT'];
  let widths: number[] | undefined;
  const line = (cells: string[]) =>
    `${cells
      .map((cell, column) => cell.padEnd(widths?.[column] ?? 0))
      .join('  ')
      .trimEnd()}\n`;

  for await (const leads of pages) {
    if (leads.length === 0) continue;
    const rows = leads.map((lead) => {
      const { id, name, email, about } = summarize(lead);
      const cells = [
        id,
        agencyTime(lead.receivedAt),
        lead.form,
        name,
        email,
        lead.delivery.state,
        about,
      ];
      const notes = [
        ...typedText(lead.payload).map(([field, text]) => `${field} as typed: ${text}`),
        ...(lead.delivery.lastError ? [describeForward(lead.delivery)] : []),
        ...(lead.emails ?? []).map(describeEmail),
        ...(lead.status ? [`Marked ${lead.status}.`] : []),
        ...(lead.notes ?? []).map((note) => `Note of ${describeNote(note)}`),
      ];
      return { cells, note: notes.map((note) => `          ${forTerminal(note)}\n`).join('') };
    });
    if (!widths) {
      widths = headings.map((heading, column) =>
        Math.max(heading.length, ...rows.map(({ cells }) => cells[column]?.length ?? 0)),
      );
      yield line(headings);
    }
    yield rows.map(({ cells, note }) => line(cells) + note).join('');
  }
  if (!widths) yield 'No leads.\n';
}

export async function* asJson(pages: Pages) {
  let opening = '[\n';
  for await (const leads of pages) {
    if (leads.length === 0) continue;
    yield opening + leads.map((lead) => JSON.stringify(lead)).join(',\n');
    opening = ',\n';
  }
  yield opening === '[\n' ? '[]\n' : '\n]\n';
}

const answerColumns = [
  'name',
  'email',
  'phone',
  'ministry',
  'video_url',
  'message',
  'needs',
  'goals',
  'callType',
  'startsAt',
  'timezone',
  'position',
  'experience',
  'testimony',
  'skills',
  'portfolio',
  'suspected_spam',
  'submission_id',
];

const originColumns = [
  'showcase',
  'referrer',
  'landing_page',
  'utm_source',
  'utm_medium',
  'utm_campaign',
];

function originCells(payload: Lead['payload']) {
  const origin = (payload.origin ?? {}) as Origin;
  const rarer = Object.entries(origin).filter(([key]) => !originColumns.includes(key));
  return [
    ...originColumns.map((key) => asText(origin[key])),
    rarer.map(([key, value]) => `${key}: ${value}`).join('; '),
  ];
}

/** Excel would drop the zero of 0405550142, and read 3/16 as a date. */
const asText = (answer = '') =>
  /^[$(]?\d[\d .,]*(e[+-]?\d+)?[%)]?$|^\d{1,4}([-/:]\d{1,2}){1,2}(\d\d)?$/i.test(answer)
    ? `'${answer}`
    : answer;

export async function* asCsv(pages: Pages) {
  const options = { quoted: true, record_delimiter: 'windows', escape_formulas: true } as const;
  const headings = [
    'id',
    'form',
    'receivedAt',
    'delivery',
    'lastError',
    'correction',
    ...answerColumns,
    'other',
    'as_typed',
    'call',
    ...originColumns,
    'utm_other',
    'status',
    'notes',
  ];
  let opening = stringify([headings], { ...options, bom: true });
  for await (const leads of pages) {
    const rows = leads.map((lead) => {
      const { id, form, receivedAt, delivery, correction, payload, call } = lead;
      const answers = answersOf(payload);
      const other = Object.entries(answers).filter(([key]) => !answerColumns.includes(key));
      return [
        id,
        form,
        receivedAt,
        delivery.state,
        delivery.lastError,
        correction && 'true',
        ...answerColumns.map((key) => asText(answers[key])),
        other.map(([key, value]) => `${key}: ${value}`).join('; '),
        typedText(payload)
          .map(([field, text]) => `${field}: ${text}`)
          .join('\n'),
        call && `${call.status} ${call.startsAt}`,
        ...originCells(payload),
        lead.status ?? 'new',
        lead.notes?.map(describeNote).join('\n'),
      ];
    });
    yield opening + stringify(rows, options);
    opening = '';
  }
}
