import type { Database } from '#server/database.ts';
import { delivering } from './deliveries.ts';
import { eventIn } from './invitation.ts';
import { payloads } from './payloads.ts';

/** The tests' clock is 6 days and 22 hours before the call of `payloads`. */
export const untilReminder = 6 * 86_400 - 2 * 3600;

/** A site that sends mail, and one visitor's booking form and link. Dates are in January 2027. */
export async function bookingSite(database: Database, settings = {}) {
  const site = await delivering(database, (FORWARD_URL, mail) => ({
    ...mail,
    FORWARD_URL,
    SITE_URL: 'https://agency.example',
    ...settings,
  }));
  let tries = 0;
  let token = '';
  async function post(path: string, body: object, address?: string) {
    const answer = await site.call(`intake/${path}`, body, { address });
    token = answer.body.call?.token ?? token;
    await site.settle();
    return answer;
  }
  return {
    ...site,
    post,
    book: (changes = {}, address?: string) =>
      post(
        'book-call',
        { ...payloads['book-call'], submission_id: 'ann', submission_try: ++tries, ...changes },
        address,
      ),
    read: () => post('call', { token }),
    move: (date: number, more = {}) =>
      post('call/move', { token, startsAt: `2027-01-${date}T08:00:00Z`, ...more }),
    cancel: () => post('call/cancel', { token }),
    /** Each invitation that an address got, as its method and its date: `REQUEST 11`. */
    invitations: (address = 'ann@example.org') =>
      site.mail
        .to(address)
        .filter(({ invitation }) => invitation)
        .map(eventIn)
        .map(({ method, times }) => `${method} ${times[0]?.slice(8, 10)}`),
  };
}
