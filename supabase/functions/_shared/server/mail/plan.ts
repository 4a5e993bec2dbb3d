import * as v from 'valibot';
import { email } from '../../domain/forms/fields.ts';
import { inboxAllowance, networkMailAllowance } from '../http/allowances.ts';
import { answersOf, callTimeOf, type EmailKind, type Lead } from '../lead.ts';
import type { Services } from '../services.ts';
import { mailBudget } from './budget.ts';
import { sendsMail } from './smtp.ts';

type Planned = {
  kind: EmailKind;
  /** A JSON list that starts with the address. The same facts are not sent twice in a row. */
  facts?: string;
  /** The cap on its inbox. */
  allowance?: object;
  /** Seconds until a reminder follows it. */
  remindIn?: number;
  isSuspect?: boolean;
  isUrgent: boolean;
  /** How many emails may be sent or waiting before this one is held back. */
  room: number;
};

/** `address` is the network address that the lead came from. */
type Source = Pick<Lead, 'form' | 'payload'> & { address?: string };

const day = 86_400;

function forOwner({ settings }: Services, { form, payload }: Source): Planned {
  const budget = mailBudget(settings);
  const isUrgent =
    ['book-call', 'call-change', 'payment'].includes(form) && !payload.suspected_spam;
  return { kind: 'notice', isUrgent, room: isUrgent ? budget.urgent : budget.notices };
}

function forVisitor(services: Services, { form, payload }: Source): Planned | undefined {
  const answers = answersOf(payload);
  const { email: address, timezone, callType = answers.call_type, event } = answers;
  if (!v.is(email, address)) return undefined;
  const budget = mailBudget(services.settings);
  const urgent = { isUrgent: true, room: budget.urgent };
  const capped = (kind: EmailKind, ...facts: unknown[]) => ({
    kind,
    facts: JSON.stringify([address.toLowerCase(), ...facts]),
    isSuspect: Boolean(payload.suspected_spam),
    // A stranger who has filled the daily cap must not keep the owner's own change from a visitor.
    allowance: answers.changed_by === 'owner' ? undefined : inboxAllowance(services, address),
  });
  const startsAt = callTimeOf(payload);
  if (event === 'call_cancelled') return { ...capped('cancellation'), ...urgent };
  if (startsAt) {
    const how = callType === 'phone' && !answers.phone ? 'they ring' : callType;
    const remindIn = (Date.parse(startsAt) - services.now()) / 1000 - day;
    return { ...capped('confirmation', startsAt, timezone, how), ...urgent, remindIn };
  }
  if (form === 'free-sample' || form === 'sermon')
    return { ...capped('receipt'), isUrgent: false, room: budget.ordinary };
  // A welcome follows a payment, so it needs no cap.
  return event === 'subscription_started' ? { kind: 'welcome', ...urgent } : undefined;
}

/** The emails that a new lead calls for, as the database's `queue_email` takes them. */
export function emailsFor(services: Services, lead: Source) {
  if (!sendsMail(services)) return [];
  const { oneNetwork, notices } = mailBudget(services.settings);
  const fromNetwork = lead.address !== undefined && {
    network: networkMailAllowance(services, lead.address, oneNetwork),
    roomIfBusy: notices,
  };
  // The visitor's is first, so that it gets the last place in the budget.
  return [forVisitor(services, lead), forOwner(services, lead)].flatMap((planned) =>
    planned ? { ...planned, ...fromNetwork } : [],
  );
}
