// A lead whose notice did not fit the daily mail budget has a `digest` delivery. Sending the oldest
// covers them all.
import { requireDatabase } from '../http/http-error.ts';
import type { Lead } from '../lead.ts';
import { digestOf } from '../mail/to-owner.ts';
import type { Services } from '../services.ts';
import type { Claim, Outcome } from './delivery.ts';
import { send } from './provider.ts';

const waiting = `kind = 'digest' and channel = 'email' and state = 'pending'`;

export const oldestDigest = `select id from public.deliveries where ${waiting} order by queued_at, id limit 1`;

const maxListed = 100;

type Row = Pick<Lead, 'form'> & { id: string; payload: Lead['payload'] | null };

export async function digest(services: Services, claim: Claim): Promise<Outcome> {
  const database = requireDatabase(services);
  // Suspected spam comes last, so that it is what a long list leaves out.
  const rows = await database.query<Row>(
    `select deliveries.id, form, case when row_number() over listed <= ${maxListed} then payload end as payload
     from public.deliveries join public.leads on leads.id = lead_id where ${waiting}
     window listed as (order by payload -> 'suspected_spam' is not null, position desc)
     order by row_number() over listed`,
  );
  if (rows.length === 0) return { state: 'skipped', reason: 'Its leads have been dealt with.' };
  const listed = rows.flatMap(({ form, payload }) => (payload ? { form, payload } : []));
  const outcome = await send(services, claim, digestOf(listed, rows.length));
  if (outcome.state === 'delivered') {
    await database.query(
      `with told as (select json_array_elements_text($1::text::json)::uuid as id),
       newer as (
         update public.deliveries set due_at = now() + interval '6 hours'
         where ${waiting} and id not in (select id from told)
       )
       update public.deliveries
       set state = 'delivered', delivered_at = now(), attempts = greatest(attempts, 1), last_error = null
       where id in (select id from told)`,
      [JSON.stringify(rows.map(({ id }) => id))],
    );
  }
  return outcome;
}
