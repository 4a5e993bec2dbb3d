import { earliestDate } from '#domain/booking/calendar.ts';
import { payloads, postLead } from '#tests/support/payloads.ts';

/** A page's address on a server. `/booking` is opened as a visitor opens it: by a call's link. */
export async function addressOn(url: string, path: string) {
  if (path !== '/booking') return url + path;
  // With one id, a second booking is a repeat, and gets the same call.
  const booking = {
    ...payloads['book-call'],
    selectedDate: earliestDate(Date.now()),
    submission_id: 'bench',
  };
  const response = await postLead(`${url}/functions/v1`, 'book-call', booking);
  const { call } = (await response.json()) as { call: { token: string } };
  return `${url}${path}#${call.token}`;
}
