import { viewOf, type StoredCall } from '../calendar/calls.ts';
import { spokenTime } from '../calendar/dates.ts';
import { answersOf, type VisitorEmail } from '../lead.ts';
import type { Settings } from '../settings.ts';
import type { Letter, Occasion } from './letter.ts';
import { callWords, visitorWords } from './words.ts';

const words = visitorWords.confirmation;

function describe(call: StoredCall, settings: Settings) {
  const { callType, meetingUrl } = viewOf(call, settings);
  const time = spokenTime(call.startsAt, call.timezone);
  const how = callWords.kinds[callType];
  const link = settings.SITE_URL && `${settings.SITE_URL}/booking#${call.token}`;
  const toChange = [link ? `${words.changeLink}: ${link}` : words.changeByReply, words.declining];
  return {
    time,
    meetingUrl,
    when: {
      label: callWords.when,
      value: time.replace(' at ', '\nat '),
      note: `${callWords.zone}: ${call.timezone.replaceAll('_', ' ')}`,
    },
    how: {
      label: callWords.how,
      value: how,
      note: callType === 'phone' ? words.weRing : meetingUrl ? undefined : words.linkToCome,
    },
    plans: {
      label: words.plans,
      value: link ? words.changeLink : words.changeByReply,
      href: link,
      note: words.declining,
    },
    invitation: {
      ...call,
      summary: words.event,
      description: [`${how}.`, meetingUrl, ...(call.status === 'booked' ? toChange : [])]
        .filter(Boolean)
        .join('\n'),
      location: meetingUrl,
    },
  };
}

function aboutCall(kind: VisitorEmail, occasion: Occasion, settings: Settings) {
  const { call, form, payload, previous } = occasion;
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

  // Someone whose address was mistyped at first is hearing of the call for the first time.
  const isChange =
    form === 'call-change' || (call.sequence > 0 && previous?.email === payload.email);
  const { subject, heading, lead } =
    kind === 'reminder' ? visitorWords.reminder : isChange ? words.changed : words;
  return {
    subject: subject(time),
    heading,
    paragraphs: [lead],
    rows: [when, how, plans],
    button: meetingUrl ? { label: words.join, href: meetingUrl } : undefined,
    call: kind === 'reminder' ? undefined : invitation,
  };
}

export const toVisitor = (kind: VisitorEmail, occasion: Occasion, settings: Settings): Letter => ({
  ...(kind === 'receipt' || kind === 'welcome'
    ? visitorWords[kind]
    : aboutCall(kind, occasion, settings)),
  visitor: answersOf(occasion.payload).email ?? '',
  smallPrint: [visitorWords.notYou],
});
