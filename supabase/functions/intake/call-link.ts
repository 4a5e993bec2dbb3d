// What the link in a confirmation can do. The token travels in a body, which no log keeps.
import * as v from 'valibot';
import { bookCallAnswers } from '../_shared/domain/booking/book-call.ts';
import { instantAt } from '../_shared/domain/booking/calendar.ts';
import { findCalls, viewOf, type StoredCall } from '../_shared/server/calendar/calls.ts';
import {
  changeCall,
  changedElsewhere,
  isAlreadyApplied,
  notOpen,
} from '../_shared/server/calendar/change.ts';
import { emailStateOf } from '../_shared/server/deliveries/history.ts';
import { readJson } from '../_shared/server/http/body.ts';
import type { EdgeFunction } from '../_shared/server/http/function.ts';
import { afterWrite } from '../_shared/server/http/outcome.ts';
import { parse, HttpError } from '../_shared/server/http/http-error.ts';
import type { Services } from '../_shared/server/services.ts';
import { offerOf } from './booking.ts';

const link = v.object({ token: v.string("Give the part of the call's link after the #") });

const notAnInstant = 'Give a time like 2027-01-11T08:00:00Z';

const move = v.object({
  startsAt: v.pipe(
    v.string(notAnInstant),
    v.regex(/^2\d{3}-\d\d-\d\dT\d\d:\d\d:\d\dZ$/, notAnInstant),
    v.check((time) => Date.parse(time) > 0 && instantAt(Date.parse(time)) === time, notAnInstant),
  ),
  sequence: v.optional(v.number("Give the call's sequence number")),
  timezone: v.optional(bookCallAnswers.entries.timezone),
});

export function addCallLink(app: EdgeFunction, services: Services) {
  type Action = (call: StoredCall, body: unknown, address: string) => Promise<StoredCall>;

  function route(path: string, action: Action) {
    app.post(path, async (c) => {
      const body = await readJson(c);
      const { token } = parse(link, body);
      const [found] = /^[\da-f]{32}$/.test(token)
        ? await findCalls(services, 'token = $1', [token])
        : [];
      if (!found) throw new HttpError(404, 'No call has that link.');
      const call = viewOf(await action(found, body, c.env.address), services.settings);
      const email = await emailStateOf(services, found.leadId).catch(afterWrite);
      return c.json({ now: new Date(services.now()).toISOString(), call, email });
    });
  }

  route('/call', async (call) => call);

  // A cancellation happens once and frees a slot, so no allowance stands in its way.
  route('/call/cancel', (call) => changeCall(services, call, { by: 'visitor' }));

  route('/call/move', async (call, body, address) => {
    const { sequence = call.sequence, ...to } = parse(move, body);
    const change = { by: 'visitor', address, ...to } as const;
    if (isAlreadyApplied(call, change, services.now())) return call;
    // A late copy of an earlier move must not undo a later one.
    if (sequence !== call.sequence) throw changedElsewhere();
    if (!(await offerOf(services, to.startsAt)).isOffered) throw notOpen();
    return changeCall(services, call, change);
  });
}
