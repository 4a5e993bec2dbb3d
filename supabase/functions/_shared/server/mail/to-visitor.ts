import { bookingSettings } from '../../domain/booking-settings.ts';
import { instantAt } from '../../domain/booking/calendar.ts';
import { viewOf, type StoredCall } from '../calendar/calls.ts';
import { formatLongTime } from '../calendar/dates.ts';
import { answersOf, type VisitorEmail } from '../lead.ts';
import type { Settings } from '../settings.ts';
import type { EmailMessage, EmailContext } from './message.ts';
import { callWords, visitorWords } from './words.ts';

const words = visitorWords.confirmation;

const whenRow = ({ startsAt, timezone }: Pick<StoredCall, 'startsAt' | 'timezone'>) => ({
  label: callWords.when,
  value: formatLongTime(startsAt, timezone).replace(' at ', '\nat '),
  note: `${callWords.zone}: ${timezone.replaceAll('_', ' ')}`,
});

function describe(call: StoredCall, settings: Settings) {
  const { callType, meetingUrl, ringUs } = viewOf(call, settings);
  const how = callWords.kinds[callType];
  const notes = {
    phone: ringUs ? words.ringUs : words.weRing,
    video: meetingUrl ? undefined : words.linkToCome,
  };
  const note = notes[callType];
  const link = settings.SITE_URL && `${settings.SITE_URL}/booking#${call.token}`;
  const toChange = link ? `${words.changeLink}: ${link}` : words.changeByReply;
  const details = call.status === 'booked' ? [note, meetingUrl, toChange, words.declining] : [];
  return {
    time: formatLongTime(call.startsAt, call.timezone),
    meetingUrl,
    when: whenRow(call),
    how: { label: callWords.how, value: how, note },
    plans: {
      label: words.plans,
      value: link ? words.changeLink : words.changeByReply,
      href: link,
      note: words.declining,
    },
    invitation: {
      ...call,
      summary: words.event,
      description: [`${how}.`, ...details].filter(Boolean).join('\n'),
      location: meetingUrl,
    },
  };
}

function aboutCall(kind: VisitorEmail, context: EmailContext, settings: Settings) {
  const { call, payload, wasInvited } = context;
  if (!call) throw new Error('The call is gone.');
  const { time, meetingUrl, when, how, plans, invitation } = describe(call, settings);
  if (kind === 'cancellation') {
    const { subject, heading, byOwner, byVisitor, again } = visitorWords.cancellation;
    const href = settings.SITE_URL && `${settings.SITE_URL}/book-call`;
    return {
      subject: subject(time),
      heading,
      paragraphs: [payload.changed_by === 'owner' ? byOwner : byVisitor],
      rows: [when],
      button: href ? { label: again, href } : undefined,
      call: invitation,
    };
  }

  const { subject, heading, lead } =
    kind === 'reminder' ? visitorWords.reminder : wasInvited ? words.changed : words;
  return {
    subject: subject(time),
    heading,
    paragraphs: [lead],
    rows: [when, how, plans],
    button: meetingUrl ? { label: words.join, href: meetingUrl } : undefined,
    call: kind === 'reminder' ? undefined : invitation,
  };
}

function contentOf(kind: VisitorEmail, context: EmailContext, settings: Settings) {
  if (kind === 'receipt')
    return context.form === 'sermon' ? visitorWords.sermonReceipt : visitorWords.receipt;
  if (kind !== 'welcome') return aboutCall(kind, context, settings);
  const { subscriptions: count } = context;
  const { SITE_URL: site, VITE_BILLING_PORTAL_URL: portal } = settings;
  const rows = portal ? [{ ...visitorWords.billing, href: portal }] : [];
  if (count > 1) return { ...visitorWords.paidAgain(count), rows };
  const button = site ? { label: visitorWords.sendSermon, href: `${site}/send-sermon` } : undefined;
  return { ...visitorWords.welcome, rows, button };
}

export const toVisitor = (
  kind: VisitorEmail,
  context: EmailContext,
  settings: Settings,
): EmailMessage => ({
  ...contentOf(kind, context, settings),
  visitor: answersOf(context.payload).email ?? '',
  smallPrint: [kind === 'welcome' ? visitorWords.notYourPayment : visitorWords.notYou],
});

/**
 * Cancels the invitation that `visitor` was sent. They may be a stranger, so it reveals nothing
 * newer.
 */
export function withdrawalOf(
  { uid, changedAt }: StoredCall,
  visitor: string,
  told: Pick<StoredCall, 'startsAt' | 'timezone' | 'sequence'>,
): EmailMessage {
  const { subject, heading, lead, smallPrint } = visitorWords.withdrawal;
  const { startsAt, timezone, sequence } = told;
  const endsAt = instantAt(Date.parse(startsAt) + bookingSettings.callMinutes * 60_000);
  const event = { uid, sequence, startsAt, endsAt, changedAt, summary: words.event };
  return {
    visitor,
    subject: subject(formatLongTime(startsAt, timezone)),
    heading,
    paragraphs: [lead],
    rows: [whenRow(told)],
    smallPrint: [smallPrint],
    call: { ...event, status: 'cancelled', description: lead },
  };
}
