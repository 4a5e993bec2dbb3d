import * as v from 'valibot';
import { email } from '../../domain/forms/fields.ts';
import { forOwner, viewOf, type StoredCall } from '../calendar/calls.ts';
import { formatLongTime } from '../calendar/dates.ts';
import { answersOf, callTimeOf, typedText, type Lead } from '../lead.ts';
import { originRows } from '../../domain/origin.ts';
import type { Settings } from '../settings.ts';
import type { Row } from './layout.ts';
import type { EmailMessage, EmailContext } from './message.ts';
import { callWords, ownerWords } from './words.ts';

/** The owner's reply quotes this email to whoever has the address, and the id can move a booking. */
const secret = 'submission_id';

/** Keys that the page or Stripe fills in. They go in the small print, and the rest are answers. */
const bookkeeping = new RegExp(
  `^(${[
    'timestamp|submission_.*|source.*|url|userAgent|suspected_spam',
    'upload_method|deliverables_requested|status|estimated_delivery_days|priority|cost',
    'selected.*|startsAt|localDate|timezone.*|callType',
    '.*starts_at|agency_.*|call_type|sequence',
    'event|amount_cents|currency|test|(first|second)_payment|.*_id',
  ].join('|')})$`,
);

const labelOf = (key: string) =>
  ownerWords.labels[key] ?? key.charAt(0).toUpperCase() + key.slice(1).replaceAll(/[_-]/g, ' ');

function rowsOf(payload: Lead['payload']): Row[] {
  const answers = answersOf(payload);
  const { timezone, callType = answers.call_type, amount_cents: cents, currency = '' } = answers;
  const startsAt = callTimeOf(payload);
  const was = answers.previous_starts_at;
  const call = startsAt && [
    {
      label: callWords.when,
      value: formatLongTime(startsAt),
      note: was && ownerWords.was(formatLongTime(was)),
    },
    { label: callWords.theirTime, value: `${formatLongTime(startsAt, timezone)}, ${timezone}` },
    { label: callWords.how, value: callWords.kinds[callType === 'video' ? 'video' : 'phone'] },
  ];
  const amount = cents && [
    {
      label: ownerWords.amount,
      value: `${(Number(cents) / 100).toFixed(2)} ${currency.toUpperCase()}`,
    },
  ];
  return [
    ...(call || amount || []),
    ...Object.entries(answers)
      .filter(([key]) => !bookkeeping.test(key))
      .map(([key, value]) => ({
        label: labelOf(key),
        value: key === 'ends_at' ? formatLongTime(value) : value,
        href: key === 'video_url' || key === 'pay_url' ? value : undefined,
      })),
    ...typedText(payload).map(([key, value]) => ({
      label: ownerWords.asTyped(labelOf(key)),
      value,
    })),
  ];
}

/** A correction's changed answers come first, each with what it was. */
export function withChanges({ payload, previous }: Pick<EmailContext, 'payload' | 'previous'>) {
  const before = new Map(rowsOf(previous ?? payload).map(({ label, value }) => [label, value]));
  const rows = rowsOf(payload).map((row) => {
    const was = before.get(row.label) ?? '';
    return was === row.value ? row : { ...row, note: ownerWords.was(was) };
  });
  return [...rows.filter(({ note }) => note), ...rows.filter(({ note, value }) => !note && value)];
}

function invitationTo(call: StoredCall, settings: Settings) {
  const { name, ministry, email: address, phone, goals, callType } = forOwner(call);
  return {
    ...call,
    summary: ownerWords.event(name, ministry),
    description: [address, phone, goals].filter(Boolean).join('\n'),
    location: callType === 'video' ? settings.MEETING_URL : phone || undefined,
  };
}

const headingOf = ({ form, payload }: Pick<Lead, 'form' | 'payload'>) =>
  ownerWords.headings[answersOf(payload).event ?? form] ?? labelOf(form);

/** Lists some of the `total` leads whose own notices did not fit the daily mail budget. */
export function digestOf(leads: Pick<Lead, 'form' | 'payload'>[], total: number): EmailMessage {
  const { heading, paragraphs, more } = ownerWords.digest;
  const rows = leads.map((lead) => {
    const { name, ministry, email: address, suspected_spam } = answersOf(lead.payload);
    const startsAt = callTimeOf(lead.payload);
    return {
      label: `${suspected_spam ? `[${ownerWords.flags.suspected_spam[0]}] ` : ''}${headingOf(lead)}`,
      value: [name, ministry].filter(Boolean).join(', '),
      note: [address, startsAt && formatLongTime(startsAt)].filter(Boolean).join('\n'),
    };
  });
  return {
    subject: heading(total),
    heading: heading(total),
    paragraphs,
    rows,
    smallPrint: total > leads.length ? [more(total - leads.length)] : [],
  };
}

export function toOwner(
  kind: 'notice' | 'alert',
  context: EmailContext,
  settings: Settings,
): EmailMessage {
  const { id, payload, previous, call, forwardError } = context;
  const answers = answersOf(payload);
  const { name = '', ministry = '', email: address = '' } = answers;
  const heading = headingOf(context);
  const about = `${heading}: ${[name, ministry, address].find((one) => one && one !== 'Not provided') ?? ''}`;
  const lead = {
    rows: [
      ...withChanges(context),
      ...originRows(payload).map(([label, value]) => ({ label, value })),
    ],
    smallPrint: Object.entries({ lead: id, ...answers })
      .filter(([key]) => key === 'lead' || (bookkeeping.test(key) && key !== secret))
      .map(([key, value]) => `${key}: ${value}`),
  };
  if (kind === 'alert') {
    const { heading, advice } = ownerWords.alert;
    const paragraphs = [forwardError ?? '', advice(id.slice(0, 8))];
    return { ...lead, subject: `${heading} (${about})`, heading, paragraphs };
  }

  const flags = Object.entries(ownerWords.flags)
    .filter(([flag]) => (flag === 'correction' ? previous : payload[flag]))
    .map(([, words]) => words);
  const theyRing = call?.status === 'booked' && viewOf(call, settings).ringUs;
  return {
    ...lead,
    subject: [...flags.map(([tag]) => `[${tag}]`), about].join(' '),
    heading,
    paragraphs: [
      ...flags.flatMap((words) => words.slice(1)),
      ...(theyRing ? [ownerWords.theyRing] : []),
    ],
    replyTo: v.is(email, address) ? { name, address } : undefined,
    call: call && invitationTo(call, settings),
  };
}
