import { answersOf, type EmailKind, type VisitorEmail } from '../lead.ts';
import { mailSettingError } from '../mail/smtp.ts';
import { toOwner } from '../mail/to-owner.ts';
import { toVisitor, withdrawalOf } from '../mail/to-visitor.ts';
import type { Services } from '../services.ts';
import type { Claim, Outcome } from './delivery.ts';
import { digest } from './digest.ts';
import { historyOf } from './history.ts';
import { readEmailContext } from './email-context.ts';
import { awaitTurn, send } from './provider.ts';

const skipped = (reason: string): Outcome => ({ state: 'skipped', reason });

const stopped = skipped('The lead has been erased, or marked as spam.');

/** A retry can come days later, and must not tell a visitor what is no longer true. */
async function emailVisitor(
  services: Services,
  claim: Claim,
  kind: VisitorEmail,
): Promise<Outcome> {
  const { email: typed = '' } = answersOf(JSON.parse(claim.body));
  const address = claim.facts?.[0] ?? typed.toLowerCase();
  const history = await historyOf(services, address, claim.leadId);
  if (!history) return { state: 'pending' };
  const context = await readEmailContext(services, claim);
  if (!context) return stopped;
  if (history.isReplaced) return skipped('A later email replaces this one.');
  const { call } = context;

  if (kind === 'withdrawal') {
    const [, startsAt, timezone] = history.invitation?.facts ?? [];
    if (!call || !startsAt || !timezone) return skipped('That address was sent no invitation.');
    const told = { startsAt, timezone, sequence: Number(claim.facts?.[1]) };
    return send(services, claim, withdrawalOf(call, address, told));
  }

  if (address !== context.newestAddress) return skipped('The address has been corrected.');
  if (kind === 'confirmation' || kind === 'reminder') {
    if (!call) return skipped('The call has been moved or cancelled.');
    if (Date.parse(call.startsAt) < services.now()) return skipped('The call has started.');
  }
  const wasInvited = history.invitation?.hasArrived;
  return send(services, claim, toVisitor(kind, { ...context, wasInvited }, services.settings));
}

export async function email(services: Services, claim: Claim, kind: EmailKind): Promise<Outcome> {
  const settingError = mailSettingError(services);
  if (settingError) return { state: 'pending', reason: settingError };
  await awaitTurn(services, claim);
  if (kind === 'digest') return digest(services, claim);
  if (kind !== 'notice' && kind !== 'alert') return emailVisitor(services, claim, kind);
  const context = await readEmailContext(services, claim);
  return context ? send(services, claim, toOwner(kind, context, services.settings)) : stopped;
}
