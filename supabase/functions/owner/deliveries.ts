import * as v from 'valibot';
import { deliverLead } from '../_shared/server/deliveries/queue.ts';
import { isForwarded } from '../_shared/server/deliveries/webhook.ts';
import { readJson } from '../_shared/server/http/body.ts';
import type { EdgeFunction } from '../_shared/server/http/function.ts';
import { parse, HttpError, requireDatabase } from '../_shared/server/http/http-error.ts';
import type { Lead } from '../_shared/server/lead.ts';
import { progress, tidyProgress } from '../_shared/server/leads/listing.ts';
import { stopDelivery } from '../_shared/server/leads/selection.ts';
import { mailSettingError } from '../_shared/server/mail/smtp.ts';
import type { Services } from '../_shared/server/services.ts';
import { named, noSuchLead } from './ids.ts';

const expected = 'Give the state and the attempts of the delivery';

/** With `seen`, a delivery that has arrived since the caller last read it is not sent again. */
const resend = v.object({
  seen: v.optional(
    v.object(
      { state: v.string(expected), attempts: v.pipe(v.number(expected), v.safeInteger(expected)) },
      expected,
    ),
  ),
});

/** The delivery that `$1` names: a lead's id stands for its forward. */
const isNamed = `(id = $1 or lead_id = $1 and kind = 'forward')`;

export function addDeliveries(app: EdgeFunction, services: Services) {
  const database = () => requireDatabase(services);

  async function readProgress(id: string) {
    const [row] = await database().query<{ delivery: Lead['delivery'] }>(
      `select json_build_object(${progress}) as delivery from public.deliveries where ${isNamed}`,
      [id],
    );
    return row && tidyProgress(row.delivery);
  }

  async function refuseSpam(id: string) {
    const [spam] = await database().query(
      `select 1 where (public.deciding_thread(
         coalesce((select lead_id from public.deliveries where id = $1), $1)
       )).status = 'spam'`,
      [id],
    );
    if (spam) throw new HttpError(409, 'This lead is marked as spam. Give it another mark first.');
  }

  /** A lead that arrived while there was no address has no forward yet. */
  async function addForward(id: string, form: Lead['form']) {
    if (!isForwarded(services, form))
      throw new HttpError(409, `There is nowhere to send ${form} leads. Set FORWARD_URL.`);
    await database().query(
      `insert into public.deliveries (lead_id, kind, channel)
       select id, 'forward', 'webhook' from public.leads where id = $1 for key share
       on conflict do nothing`,
      [id],
    );
  }

  app.post('/resend', async (c) => {
    const body = await readJson(c);
    const { id, form } = await named(services, body);
    const { seen } = parse(resend, body);
    await refuseSpam(id);
    const settingError = !form && mailSettingError(services);
    if (settingError) throw new HttpError(409, settingError);
    if (form) await addForward(id, form);

    // It gets three more days of retries. A try that is under way keeps its claim, and is the resend.
    const [queued] = await database().query<{ leadId: string }>(
      `update public.deliveries set state = 'pending', queued_at = now(), due_at = now()
       where ${isNamed} and (
         state <> 'delivered' or $2::text is null or state = $2 and attempts = $3::bigint
       ) returning lead_id as "leadId"`,
      [id, seen?.state ?? null, seen?.attempts ?? null],
    );
    if (queued) await deliverLead(services, queued.leadId);
    const delivery = await readProgress(id);
    if (!delivery) throw noSuchLead(id);
    return c.json({ id, delivery, ...(!queued && { hadArrived: true }) });
  });

  app.post('/dismiss', async (c) => {
    const { id } = await named(services, await readJson(c));
    // A pending alert about the failing forward is no longer needed.
    await database().query(
      `with alert as (
         delete from public.deliveries where lead_id = $1 and kind = 'alert' and state = 'pending'
       )
       update public.deliveries set ${stopDelivery(`concat_ws(' ', 'You dismissed it.', last_error)`)}
       where ${isNamed} and state in ('pending', 'failed')`,
      [id],
    );
    const delivery = await readProgress(id);
    if (!delivery) throw new HttpError(409, `Lead ${id} has no forward to dismiss.`);
    return c.json({ id, delivery });
  });
}
