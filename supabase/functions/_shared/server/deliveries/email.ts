import { callOfLead } from '../calendar/calls.ts';
import { requireDatabase } from '../http/refusal.ts';
import { answersOf, callTimeOf, type EmailKind } from '../lead.ts';
import type { Occasion } from '../mail/letter.ts';
import { describeMailFailure, mailProblem, sendLetter } from '../mail/smtp.ts';
import { toOwner } from '../mail/to-owner.ts';
import { toVisitor } from '../mail/to-visitor.ts';
import type { Services } from '../services.ts';
import type { Claim, Outcome } from './delivery.ts';

/** Reads what an email needs to know beyond its lead, as it stands at the moment of sending. */
async function occasionOf(services: Services, { leadId, kind }: Claim) {
  const [occasion] = await requireDatabase(services).query<Occasion & { isReplaced: boolean }>(
    `select id, form, payload,
       (select payload from public.leads
        where (key, form, revision) = (this.key, this.form, this.revision - 1)) as previous,
       (select last_error from public.deliveries where lead_id = $1 and kind = 'forward')
         as "forwardError",
       exists (
         select from public.leads later join public.deliveries on lead_id = later.id
         where ((later.key, later.form) = (this.key, this.form) or later.booking_id = this.booking_id)
           and later.position > this.position and kind = $2 and state <> 'skipped'
       ) as "isReplaced"
     from public.leads this where id = $1`,
    // A reminder belongs to its confirmation, and a later one of those brings its own.
    [leadId, kind === 'reminder' ? 'confirmation' : kind],
  );
  const startsAt = occasion && callTimeOf(occasion.payload);
  if (!startsAt) return occasion;
  const call = await callOfLead(services, leadId);
  const status = occasion.payload.event === 'call_cancelled' ? 'cancelled' : 'booked';
  return call?.startsAt === startsAt && call.status === status ? { ...occasion, call } : occasion;
}

const addressIn = ({ payload }: Pick<Occasion, 'payload'>) =>
  answersOf(payload).email?.toLowerCase();

const skipped = (reason: string): Outcome => ({ state: 'skipped', reason });

export async function email(services: Services, claim: Claim, kind: EmailKind): Promise<Outcome> {
  const problem = mailProblem(services);
  if (problem) return { state: 'pending', reason: problem };
  const occasion = await occasionOf(services, claim);
  if (!occasion) return skipped('The lead has been erased.');

  // A retry can come days later, and must not tell a visitor what is no longer true.
  const isForOwner = kind === 'notice' || kind === 'alert';
  if (!isForOwner && occasion.isReplaced) return skipped('A later email replaces this one.');
  if (kind === 'confirmation' || kind === 'reminder') {
    const { call } = occasion;
    if (!call) return skipped('The call has been moved or cancelled.');
    if (addressIn(call) !== addressIn(occasion)) return skipped('The address has been corrected.');
    if (Date.parse(call.startsAt) < services.now()) return skipped('The call has started.');
  }

  const letter = isForOwner
    ? toOwner(kind, occasion, services.settings)
    : toVisitor(kind, occasion, services.settings);
  const key = `${claim.id}/${Number(claim.deliveredAt)}`;
  return sendLetter(services.settings, claim.id, letter, key).then(
    () => ({ state: 'delivered' }),
    // Even a 5xx is retried, since providers answer so to a wrong password or a used-up quota.
    (error: unknown) => ({ state: 'pending', reason: describeMailFailure(error) }),
  );
}
