import { requireDatabase } from '../_shared/server/http/http-error.ts';
import { answersOf, type Lead } from '../_shared/server/lead.ts';
import type { Services } from '../_shared/server/services.ts';

type Event = Record<string, string>;

/** A subscription as its events leave it, or nothing if it has ended or was never paid. */
function subscriberOf(events: Event[]) {
  const last = (...names: string[]) => events.findLast(({ event = '' }) => names.includes(event));
  const paid = ['subscription_started', 'subscription_renewed'];
  const first = events.find(({ event = '' }) => paid.includes(event));
  if (!first || last('subscription_canceled')) return [];
  const given = (key: string) => (first[key] === 'Not provided' ? '' : (first[key] ?? ''));
  const notice = last('cancellation_scheduled', 'cancellation_withdrawn');
  return {
    id: given('id'),
    name: given('name'),
    ministry: given('ministry'),
    email: given('email'),
    since: given('timestamp'),
    lastPaidAt: last(...paid)?.timestamp ?? '',
    isLeaving: notice?.event === 'cancellation_scheduled',
    endsAt: notice?.ends_at,
    isBehind: last(...paid, 'payment_failed')?.event === 'payment_failed',
    isTest: 'test' in first,
  };
}

/** The churches that subscribe now, newest first. */
export async function listSubscribers(services: Services) {
  // Stripe's events can arrive in any order, so they go by its own clock.
  const payments = await requireDatabase(services).query<Pick<Lead, 'id' | 'payload'>>(
    `select id, payload from public.leads where form = 'payment' order by payload ->> 'timestamp', position`,
  );
  const subscriptions = new Map<string, Event[]>();
  for (const { id, payload } of payments) {
    const event: Event = { ...answersOf(payload), id };
    const key = event.subscription_id ?? id;
    subscriptions.set(key, [...(subscriptions.get(key) ?? []), event]);
  }
  return { subscribers: [...subscriptions.values()].flatMap(subscriberOf).toReversed() };
}

export type Subscribers = Awaited<ReturnType<typeof listSubscribers>>;
