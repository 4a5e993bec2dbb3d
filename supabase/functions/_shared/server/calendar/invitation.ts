import ical, { ICalAttendeeStatus, ICalCalendarMethod, ICalEventStatus } from 'ical-generator';
import type { StoredCall } from './calls.ts';

type Event = 'uid' | 'sequence' | 'status' | 'startsAt' | 'endsAt' | 'changedAt';

export type Invitation = Pick<StoredCall, Event> & {
  summary: string;
  description: string;
  location?: string;
};

type Parties = { sender: { name: string; address: string }; attendees: string[] };

/** Outlook makes no event from an invitation whose organizer is its own attendee. */
function organizerOf({ sender: { address }, attendees }: Parties) {
  if (attendees.every((one) => one.toLowerCase() !== address.toLowerCase())) return address;
  return address.replace(/.*@/, /^no-reply@/i.test(address) ? 'calendar@' : 'no-reply@');
}

/** What mail programs offer to add to the reader's calendar, or to take out of it. */
export function invitation(call: Invitation, parties: Parties) {
  const { uid, sequence, summary, description, location } = call;
  const isOn = call.status === 'booked';
  const method = isOn ? ICalCalendarMethod.REQUEST : ICalCalendarMethod.CANCEL;
  // The format has no way to write a double quote in a name.
  const name = parties.sender.name.replaceAll('"', '');
  const calendar = ical({ prodId: { company: name, product: 'Booking' }, method });
  calendar.createEvent({
    id: uid,
    sequence,
    status: isOn ? ICalEventStatus.CONFIRMED : ICalEventStatus.CANCELLED,
    // Not the clock's time: Resend refuses a retry whose content differs from the first try's.
    stamp: new Date(call.changedAt),
    start: new Date(call.startsAt),
    end: new Date(call.endsAt),
    summary,
    description,
    location,
    organizer: { name, email: organizerOf(parties) },
    // Nothing here reads a reply, so none is asked for.
    attendees: parties.attendees.map((email) => ({
      email,
      rsvp: false,
      status: ICalAttendeeStatus.ACCEPTED,
    })),
  });
  // The library leaves out the last line break, which the format requires.
  return { method, content: `${calendar}\r\n` };
}
