import { sleep } from '../timeout.ts';
import { requireDatabase } from '../http/http-error.ts';
import type { Services } from '../services.ts';
import { deliveryTimeoutSeconds, type Claim, type Outcome } from './delivery.ts';
import { oldestDigest } from './digest.ts';
import { email } from './email.ts';
import { forward } from './webhook.ts';

/** A claim outlasts the try that it covers. If its worker dies, the delivery falls due again. */
const claimSeconds = 2 * deliveryTimeoutSeconds;
const batchSize = 50;

/** The wait doubles up to an hour. Jitter keeps what failed together from returning together. */
const backoff = (attempts: number) => Math.min(2 ** attempts, 3600) * (1 - Math.random() / 4);

/** Both channels give this reason for a timeout. Such deliveries go after all the others. */
const timedOutLastTime = `coalesce(last_error like '%did not answer%', false)`;

/** A success always counts. A failure does not when another worker has since taken over. */
const recordTry = `update public.deliveries set
    state = case when $2 = 'pending' and queued_at < now() - interval '3 days' then 'failed' else $2 end,
    delivered_at = case when $2 = 'delivered' then now() else delivered_at end,
    last_error = $3, due_at = now() + make_interval(secs => $4), claimed_until = '-infinity'
  where id = $1 and ($2 = 'delivered' or state = 'pending' and attempts = $5)`;

/**
 * A forward's first failure queues an alert for an hour on, and its success withdraws the alert.
 * Only a lead of which the owner got a notice has one, so nobody is mailed about older leads.
 */
const recordForward = `with forward as (${recordTry} returning lead_id, state, queued_at),
  withdrawn as (
    delete from public.deliveries alert using forward
    where alert.lead_id = forward.lead_id and alert.kind = 'alert' and alert.state = 'pending'
      and forward.state = 'delivered'
  )
  insert into public.deliveries as alert (lead_id, kind, channel, due_at)
  select lead_id, 'alert', 'email',
    case when forward.state = 'failed' then now() else forward.queued_at + interval '1 hour' end
  from forward join public.deliveries notice using (lead_id)
  where notice.kind = 'notice' and forward.state <> 'delivered'
  on conflict (lead_id, kind) do update set due_at = least(alert.due_at, excluded.due_at)
    where alert.attempts = 0`;

/** Never rejects. If the outcome cannot be recorded, the claim runs out and the delivery is tried again. */
async function deliver(services: Services, claim: Claim) {
  const { id, kind, leadId, attempts } = claim;
  const what = `The ${kind} of lead ${leadId.slice(0, 8)}`;
  const sending = kind === 'forward' ? forward(services, claim) : email(services, claim, kind);
  const outcome = await sending.catch((error: Error): Outcome => ({
    state: 'pending',
    reason: error.message,
  }));
  const { state, reason = null, wait = 0 } = outcome;
  if (reason) services.warn(`${what} was not sent (try ${attempts}). ${reason}`);
  const seconds = Math.max(wait, backoff(attempts));
  await requireDatabase(services)
    .query(kind === 'forward' ? recordForward : recordTry, [id, state, reason, seconds, attempts])
    .catch((error: Error) => services.warn(`${what} stays in the queue: ${error.message}`));
}

/** Claims a batch of what is due, or `only` what belongs to one lead or delivery, and starts it. */
async function startBatch(services: Services, only?: { column: 'id' | 'lead_id'; id: string }) {
  const claims = await requireDatabase(services).query<Claim>(
    `update public.deliveries
     set attempts = attempts + 1, claimed_until = now() + interval '${claimSeconds} seconds'
     from public.leads
     where leads.id = lead_id and deliveries.id = any (array (
       select id from public.deliveries
       where state = 'pending' and due_at <= now() and claimed_until < now()
         ${services.mailWaits ? `and channel <> 'email'` : ''}
         ${only ? `and ${only.column} = $1` : `and (kind <> 'digest' or id = (${oldestDigest}))`}
       order by ${timedOutLastTime}, is_urgent desc, due_at limit ${batchSize} for update skip locked
     ))
     returning deliveries.id, kind, attempts, delivered_at as "deliveredAt", facts::json,
       is_urgent as "isUrgent", lead_id as "leadId", form, payload::text as body`,
    only ? [only.id] : [],
  );
  return claims
    .toSorted((one, other) => Number(other.isUrgent) - Number(one.isUrgent))
    .map((claim) => deliver(services, claim));
}

/** Gives a new lead's deliveries their first try. They are in the queue whatever happens here. */
export async function deliverLead(services: Services, id: string) {
  await startBatch(services, { column: 'lead_id', id }).then(
    (tries) => Promise.all(tries),
    (error: Error) => services.warn(`Lead ${id.slice(0, 8)} waits in the queue: ${error.message}`),
  );
}

/**
 * Waits for a batch for at most 200 ms of idle time, so that a stuck delivery blocks no other. Many
 * short sleeps take longer while the process is busy. One long timer would not, so deliveries would
 * pile up until their claims expired and they were sent twice.
 */
async function waitForBatch(batch: Promise<void>[]) {
  const ended = Promise.all(batch).then(() => true);
  for (let sleeps = 0; sleeps < 40; sleeps += 1) {
    if (await Promise.race([ended, sleep(5)])) return;
  }
}

/**
 * Starts everything that is due, and resolves to the tries, some still under way. It stops well
 * within the time that a hosted function may take.
 */
export async function startDue(services: Services) {
  const deadline = Date.now() + deliveryTimeoutSeconds * 1000;
  const tries: Promise<void>[] = [];
  while (Date.now() < deadline) {
    const batch = await startBatch(services);
    tries.push(...batch);
    if (batch.length < batchSize) break;
    await waitForBatch(batch);
  }
  return tries;
}
