import { createHash, randomUUID } from 'node:crypto';
import { bookingSettings } from '../../domain/booking-settings.ts';
import { answersOf, type Lead } from '../lead.ts';
import { allowanceOf, upcomingCallLimits } from '../http/allowances.ts';
import { deliverLead } from '../deliveries/queue.ts';
import { isForwarded } from '../deliveries/webhook.ts';
import { emailsFor } from '../mail/plan.ts';
import { sendsMail } from '../mail/smtp.ts';
import { requireDatabase } from '../http/http-error.ts';
import type { Services } from '../services.ts';

export type NewLead = Pick<Lead, 'form' | 'payload'> & {
  /** Leads of one form with the same key are one lead. */
  key?: string;
  /** When it was sent, by the sender's clock. A lead that has no such time is never a correction. */
  sentAt?: number;
  /** The network address to count it against. */
  address?: string;
  slot?: { startsAt: string; isOffered: boolean };
  /** What was sent, if `payload` and `slot` have been given the time to which its call was moved. */
  asSent?: Lead['payload'];
};

/** Unless this one was stored, `id` is the newest lead that was stored under its key, if any. */
export type Stored =
  | { outcome: 'stored' | 'repeat'; id: string }
  | { outcome: 'moved'; id: string }
  | { outcome: 'limited'; id: string | null; wait: number }
  | { outcome: 'taken' | 'not offered' | 'too many calls'; id: string | null };

/** These can differ between two tries of the same answers, after a reload or on another page. */
const incidental = new Set([
  'timestamp',
  'submission_try',
  'metadata',
  'origin',
  'trap',
  'suspected_spam',
]);

const fingerprint = (payload: Lead['payload']) =>
  createHash('sha256')
    .update(JSON.stringify(Object.entries(payload).filter(([key]) => !incidental.has(key))))
    .digest('base64url');

/** A new lead's deliveries start once the answer has left. */
export function afterStoring(services: Services, lead: Pick<Lead, 'id' | 'form' | 'payload'>) {
  services.announce?.(lead);
  if (isForwarded(services, lead.form) || sendsMail(services))
    services.afterAnswer(() => deliverLead(services, lead.id));
}

/** Resolves once the lead and its deliveries are committed. */
export async function storeLead(services: Services, lead: NewLead): Promise<Stored> {
  const { form, payload, slot, address, asSent = payload } = lead;
  const terms = slot && {
    askedFor: asSent.startsAt,
    now: new Date(services.now()),
    ...(address !== undefined && upcomingCallLimits(services, address)),
  };
  const [result] = await requireDatabase(services).query<Stored>(
    `select outcome, lead as id, wait from public.store_lead($1, $2, $3, to_timestamp($4), $5,
       $6::text::json, $7, $8::text::timestamptz, $9, $10::text::jsonb, $11::text::jsonb,
       $12::text::jsonb, $13, null, $14::text::jsonb)`,
    [
      form,
      lead.key ?? randomUUID(),
      fingerprint(asSent),
      lead.sentAt === undefined ? null : lead.sentAt / 1000,
      answersOf(payload).email?.toLowerCase() || null,
      JSON.stringify(payload),
      isForwarded(services, form) ? 'pending' : 'stored',
      slot?.startsAt ?? null,
      slot?.isOffered ?? null,
      address === undefined ? null : allowanceOf(services, 'submissions', address),
      address === undefined || !slot ? null : allowanceOf(services, 'calls', address),
      JSON.stringify(emailsFor(services, lead)),
      bookingSettings.callMinutes,
      JSON.stringify(terms ?? {}),
    ],
  );
  if (!result) throw new Error('store_lead gave no answer');
  if (result.outcome === 'stored') afterStoring(services, { id: result.id, form, payload });
  return result;
}
