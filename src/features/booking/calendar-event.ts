import { confirmationCopy as copy } from '#content/booking.ts';
import { brand } from '#content/brand.ts';
import { bookingSettings } from '#domain/booking-settings.ts';
import type { CallView } from '#domain/booking/call-view.ts';
import type { Call } from '#domain/booking/call.ts';
import type { CalendarEvent, calendarFileUrl } from '#effects/calendar-file.ts';

/** A call from the booking form's confirmation, or from the page behind its link. */
export type ShownCall = Call | (CallView & Pick<Call, 'token'>);

export const linkTo = (token: string) => `${location.origin}/booking#${token}`;

/** A phone call for which the visitor gave no number. */
export const visitorMustCall = (call: ShownCall) =>
  'phone' in call ? call.callType === 'phone' && !call.phone : call.ringUs;

/** With a plain webhook there is no invitation to match, so the submission id is the event's id. */
function identityOf(call: ShownCall) {
  if (!('submission_id' in call)) return { id: call.uid, stamp: new Date(call.changedAt) };
  return { id: call.uid ?? call.submission_id, stamp: new Date(call.changedAt ?? call.timestamp) };
}

/** Calendars show a description as HTML, so the visitor's words go only in the summary. */
function eventOf(call: ShownCall): CalendarEvent {
  const { startsAt, endsAt, sequence, token, meetingUrl } = call;
  const link = token && linkTo(token);
  const lines = [
    `${copy.callTypes[call.callType]}.`,
    visitorMustCall(call) && `${copy.ringUs} ${brand.phone}.`,
    meetingUrl && copy.event.join(meetingUrl),
    copy.event.change(link),
  ];
  return {
    ...identityOf(call),
    sequence,
    start: new Date(startsAt),
    end: new Date(endsAt ?? Date.parse(startsAt) + bookingSettings.callMinutes * 60_000),
    summary: copy.event.summary('ministry' in call ? call.ministry : undefined),
    description: lines.filter(Boolean).join('\n'),
    location: meetingUrl,
    url: link,
  };
}

const compact = (time: Date) => time.toISOString().replaceAll(/[-:]|\.\d+/g, '');

const googleCalendarUrl = ({ start, end, summary, description, location }: CalendarEvent) =>
  `https://calendar.google.com/calendar/render?${new URLSearchParams({
    action: 'TEMPLATE',
    text: summary,
    dates: `${compact(start)}/${compact(end)}`,
    details: description,
    ...(location ? { location } : {}),
  })}`;

/** Loaded after the page. */
export type CalendarFile = { calendarFileUrl: typeof calendarFileUrl };

/** The attributes of the two links that put a call in a calendar. */
export function calendarLinks(call: ShownCall, writer?: CalendarFile) {
  const event = eventOf(call);
  return {
    file: {
      href: writer?.calendarFileUrl(brand.name, event),
      download: copy.fileName,
      'aria-disabled': !writer || undefined,
    },
    google: { href: googleCalendarUrl(event), target: '_blank', rel: 'noopener' },
  };
}
