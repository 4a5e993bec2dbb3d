import type { EmailKind, Lead } from '../lead.ts';

/** The timeout for one response from the automation or the mail server. */
export const deliveryTimeoutSeconds = 15;

/** A delivery that this worker has taken from the queue. `body` is its lead's payload, as JSON. */
export type Claim = {
  id: string;
  kind: 'forward' | EmailKind;
  attempts: number;
  /** When it last got through, if the owner is sending it again. */
  deliveredAt: Date | null;
  /** For an email, the `facts` of `Planned` in mail/plan.ts. The first is its address. */
  facts: string[] | null;
  isUrgent: boolean;
  leadId: string;
  form: Lead['form'];
  body: string;
};

/** How a try ended. A `pending` one is tried again, no sooner than `wait` seconds from now. */
export type Outcome = {
  state: 'delivered' | 'pending' | 'failed' | 'skipped';
  reason?: string;
  wait?: number;
};
