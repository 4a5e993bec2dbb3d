import { agencyClock } from '#domain/booking/calendar.ts';
import { bookingSettings } from '#domain/booking-settings.ts';
import { answersOf, callTimeOf, type Lead } from '#server/lead.ts';

export const agencyTime = (instant: string) => Object.values(agencyClock(instant)).join(' ');

/** A visitor's text must not move the cursor, reverse the line or start a new one. */
export function forTerminal(text: string, width = Infinity) {
  const characters = [...text.replace(/[\s\p{Cc}\p{Bidi_Control}]+/gu, ' ').trim()];
  return characters.length > width
    ? `${characters.slice(0, width - 1).join('')}…`
    : characters.join('');
}

/** A lead in a few words, for a terminal. */
export function summarize({
  id,
  payload,
  correction,
  call: current,
  status = 'new',
}: Pick<Lead, 'id' | 'form' | 'payload' | 'correction' | 'call' | 'status'>) {
  const answers = answersOf(payload);
  const startsAt = callTimeOf(payload);
  const call =
    startsAt &&
    `${agencyTime(startsAt)} ${bookingSettings.zone} ${answers.event ?? `${answers.callType} call`}`;
  const about =
    call ??
    answers.video_url ??
    answers.position ??
    answers.message ??
    answers.event ??
    answers.plan ??
    '';
  const flags = [
    current?.status === 'cancelled' && '[cancelled]',
    current?.status === 'booked' && current.startsAt !== startsAt && '[moved]',
    correction && '[correction]',
    payload.suspected_spam && ['new', 'lost'].includes(status) && '[spam?]',
    payload.second_payment && '[second payment]',
    payload.test && '[test]',
  ];
  return {
    id: id.slice(0, 8),
    name: forTerminal(answers.name ?? '', 24),
    email: forTerminal(answers.email ?? '', 254),
    about: forTerminal([...flags, about].filter(Boolean).join(' '), 80),
  };
}
