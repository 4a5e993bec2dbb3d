// Sends emails through the provider, within its daily quota and its rate limit.
import { createHash } from 'node:crypto';
import { sleep } from '../timeout.ts';
import { requireDatabase } from '../http/http-error.ts';
import { mailBudget } from '../mail/budget.ts';
import type { EmailMessage } from '../mail/message.ts';
import { describeMailFailure, isResend, sendEmail, wasNotSent } from '../mail/smtp.ts';
import type { Services } from '../services.ts';
import type { Claim, Outcome } from './delivery.ts';

/** Resend may refuse a third request within one second. */
const resendGap = `interval '600 milliseconds'`;

/**
 * Waits for the rate limit, which the database keeps for all workers. The claim is extended by the
 * wait.
 */
export async function awaitTurn(services: Services, { id }: Claim) {
  if (!isResend(services.settings)) return;
  const [turn] = await requireDatabase(services).query<{ seconds: number }>(
    `with turn as (
       insert into public.allowances as last values ('mail-turn', 1, now() + ${resendGap})
       on conflict (key) do update set resets_at = greatest(last.resets_at, now()) + ${resendGap}
       returning resets_at - now() - ${resendGap} as wait
     )
     update public.deliveries set claimed_until = claimed_until + wait from turn where id = $1
     returning extract(epoch from wait)::float as seconds`,
    [id],
  );
  if (turn) await sleep(turn.seconds * 1000);
}

export async function send(
  services: Services,
  claim: Claim,
  message: EmailMessage,
): Promise<Outcome> {
  const database = requireDatabase(services);
  const budget = mailBudget(services.settings);
  const [spent] = await database.query<{ counter: string | null; wait: number | null }>(
    'select counter, wait from public.spend_mail($1, $2)',
    [claim.id, claim.isUrgent ? budget.urgent : budget.ordinary],
  );
  if (!spent?.counter) {
    const reason = "It waits for room in the day's mail, which MAIL_DAILY_LIMIT sets.";
    // Retries within the hour, in case the limit has been raised.
    return { state: 'pending', reason, wait: Math.min(spent?.wait ?? 0, 3600) };
  }

  // Resend refuses a known key with other content, and drops a deliberate resend under one.
  const idempotencyKey = createHash('sha256')
    .update(JSON.stringify([claim.id, claim.deliveredAt, message]))
    .digest('hex');
  try {
    await sendEmail(services.settings, claim.id, message, idempotencyKey);
    return { state: 'delivered' };
  } catch (error) {
    await database.query(
      `with refund as (update public.allowances set used = used - 1 where key = $1)
       update public.deliveries set copies = copies - 1 where id = $2 and $3`,
      [spent.counter, claim.id, wasNotSent(error)],
    );
    // Even a 5xx is retried, since providers answer so to a wrong password or a used-up quota.
    return { state: 'pending', reason: describeMailFailure(error) };
  }
}
