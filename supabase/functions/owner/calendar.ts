import * as v from 'valibot';
import { agencyClock, instantAt } from '../_shared/domain/booking/calendar.ts';
import { bookingSettings } from '../_shared/domain/booking-settings.ts';
import { readAvailability } from '../_shared/server/calendar/availability.ts';
import { refreshCalendars } from '../_shared/server/calendar/busy-calendars.ts';
import {
  callOfLead,
  findCalls,
  forOwner,
  type StoredCall,
} from '../_shared/server/calendar/calls.ts';
import { changeCall } from '../_shared/server/calendar/change.ts';
import { conflictWith } from '../_shared/server/calendar/conflicts.ts';
import { betweenDates, dateParameter } from '../_shared/server/calendar/dates.ts';
import {
  hoursChange,
  saveHours,
  typed,
  viewHours,
} from '../_shared/server/calendar/owner-hours.ts';
import { readInstant } from '../_shared/server/calendar/typed-hours.ts';
import { readJson } from '../_shared/server/http/body.ts';
import type { EdgeFunction } from '../_shared/server/http/function.ts';
import { invalid, parse, HttpError, requireDatabase } from '../_shared/server/http/http-error.ts';
import type { Services } from '../_shared/server/services.ts';
import { idRange, named, oneId } from './ids.ts';

const callsQuery = v.partial(
  v.object({
    from: dateParameter,
    to: dateParameter,
    cancelled: v.literal('true', 'Give true, or leave this out'),
  }),
);

const move = v.object({ to: typed(readInstant) });

export function addCalendar(app: EdgeFunction, services: Services) {
  /** The call whose id, or one of whose leads' ids, starts with the body's `id`. */
  async function namedCall(body: unknown) {
    const { id } = parse(oneId, body);
    const [call, another] = await findCalls(
      services,
      `bookings.id in (select id from public.bookings where id between $1 and $2
         union select booking_id from public.leads where id between $1 and $2)`,
      idRange(id),
    );
    if (!call) throw new HttpError(404, `No call has the id ${id}.`);
    if (another) throw new HttpError(409, `Several calls start with ${id}. Give the whole id.`);
    return call;
  }

  /** Refuses a move that cannot be made. The owner's own hours only give a `conflict` to warn of. */
  async function checkMove(request: unknown) {
    const { to: startsAt } = parse(move, request);
    if (startsAt <= instantAt(services.now())) throw invalid({ to: 'That time has passed' });
    const call = await namedCall(request);
    if (call.status === 'cancelled')
      throw new HttpError(
        410,
        `The call with ${forOwner(call).name} has been cancelled, so it cannot be moved.`,
      );

    const endsAt = instantAt(Date.parse(startsAt) + bookingSettings.callMinutes * 60_000);
    const [other] = await findCalls(
      services,
      `bookings.status = 'booked' and bookings.id <> $1
       and starts_at < $3::text::timestamptz and ends_at > $2::text::timestamptz`,
      [call.id, startsAt, endsAt],
    );
    if (other) {
      const [from, until] = [other.startsAt, other.endsAt].map((at) => agencyClock(at).slot);
      throw new HttpError(
        409,
        `The call with ${forOwner(other).name} is in the way, from ${from} to ${until}.`,
      );
    }
    const conflict = conflictWith({ startsAt, endsAt }, await readAvailability(services));
    return { call, startsAt, conflict };
  }

  /** The call as it stands, and what became of the visitor's email about its last change. */
  async function changed(call: StoredCall) {
    const [email] = await requireDatabase(services).query(
      `select 1 from public.leads join public.deliveries on lead_id = leads.id
       where booking_id = $1 and payload #>> '{call,sequence}' = $2::text
         and kind in ('confirmation', 'cancellation') and state in ('pending', 'delivered')`,
      [call.id, String(call.sequence)],
    );
    return { call: forOwner(call), email: email ? 'queued' : 'held' };
  }

  app.get('/calls', async (c) => {
    const { from = null, to = null, cancelled } = parse(callsQuery, c.req.query());
    const calls = await findCalls(
      services,
      `${betweenDates('starts_at')} and ends_at > $3::text::timestamptz ${cancelled ? '' : "and status = 'booked'"}`,
      [from, to, from ? '-infinity' : instantAt(services.now())],
    );
    return c.json({ zone: bookingSettings.zone, calls: calls.map(forOwner) });
  });

  app.get('/calls/check', async (c) => {
    const { conflict } = await checkMove(c.req.query());
    return c.json({ conflict });
  });

  app.post('/calls/move', async (c) => {
    const { call, startsAt, conflict } = await checkMove(await readJson(c));
    const moved = await changeCall(services, call, { by: 'owner', startsAt });
    return c.json({ ...(await changed(moved)), conflict });
  });

  app.post('/calls/cancel', async (c) => {
    const call = await changeCall(services, await namedCall(await readJson(c)), { by: 'owner' });
    return c.json(await changed(call));
  });

  app.post('/release', async (c) => {
    const { id } = await named(services, await readJson(c));
    const call = await callOfLead(services, id);
    if (call?.status !== 'booked') throw new HttpError(409, `Lead ${id} holds no slot.`);
    const { email } = await changed(await changeCall(services, call, { by: 'owner' }));
    return c.json({ id, released: new Date(call.startsAt), email });
  });

  app.get('/hours', async (c) => c.json(await viewHours(services)));

  app.post('/hours', async (c) => {
    await saveHours(services, parse(hoursChange, await readJson(c)));
    return c.json(await viewHours(services));
  });

  app.post('/refresh', async (c) => {
    await refreshCalendars(services);
    return c.json(await viewHours(services));
  });
}
