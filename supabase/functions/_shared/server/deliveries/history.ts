// What one address has been sent about a call or a request, and what it is still to get.
import type { EmailState } from '../../domain/forms/attempt.ts';
import { sleep } from '../timeout.ts';
import { requireDatabase } from '../http/http-error.ts';
import type { VisitorEmail } from '../lead.ts';
import { sendsMail } from '../mail/smtp.ts';
import type { Services } from '../services.ts';

/** Another lead's email. `facts` are those of `Planned` in mail/plan.ts. */
type Other = {
  kind: VisitorEmail;
  facts: string[];
  isLater: boolean;
  isSkipped: boolean;
  isUnderWay: boolean;
  hasArrived: boolean;
  mayHaveArrived: boolean;
};

const readOthers = (services: Services, address: string, leadId: string) =>
  requireDatabase(services).query<Other>(
    `select kind, facts::json, place > position as "isLater", state = 'skipped' as "isSkipped",
       state = 'pending' and claimed_until > now() as "isUnderWay",
       delivered_at is not null as "hasArrived", copies > 0 as "mayHaveArrived"
     from public.emails_to($1, $2), public.leads where leads.id = $2 and place <> position
     order by place desc`,
    [address, leadId],
  );

/**
 * Waits a few seconds for an earlier email that is being sent, which could otherwise arrive last.
 * Resolves to nothing if it is still under way.
 */
export async function historyOf(services: Services, address: string, leadId: string) {
  for (let looks = 0; looks < 20; looks += 1) {
    const others = await readOthers(services, address, leadId);
    const earlier = others.filter(({ isLater }) => !isLater);
    if (!earlier.some(({ isUnderWay }) => isUnderWay)) {
      const last = earlier.find(
        (one) => one.hasArrived || (one.kind === 'confirmation' && one.mayHaveArrived),
      );
      return {
        isReplaced: others.some(({ isLater, isSkipped }) => isLater && !isSkipped),
        /** The invitation that the address may be holding. */
        invitation: last?.kind === 'confirmation' ? last : undefined,
      };
    }
    await sleep(150);
  }
  return undefined;
}

/** Whether the visitor's newest email about a lead is on its way. Nothing, if it calls for none. */
export async function emailStateOf(services: Services, leadId: string) {
  if (!sendsMail(services)) return undefined;
  const [newest] = await requireDatabase(services).query<{ state: EmailState }>(
    `select case when copies > 0 or state = 'pending' and (attempts > 0 or due_at <= now())
       then 'queued' else 'held' end as state
     from public.leads, public.emails_to(email, leads.id) where leads.id = $1
     order by place desc limit 1`,
    [leadId],
  );
  return newest?.state;
}
