import type { AnyStateMachine, EventFromLogic, InputFrom } from 'xstate';
import type { Reply } from '#domain/forms/attempt.ts';
import type { Stamp } from '#domain/forms/submission.ts';
import type { Flush } from '#machines/outbox.ts';

/**
 * What the visualizer sends when a transition is clicked. `samples/<name>.ts` belongs to
 * `machines/<name>.ts`. Of several samples, it picks one that leads down the clicked branch.
 */
export type Samples<Machine extends AnyStateMachine = AnyStateMachine> = {
  input?: InputFrom<Machine>;
  /** Only events that carry a payload need be listed. */
  events?: EventFromLogic<Machine>[];
  /** What each invoked effect gives or throws, by the id of its `invoke`. */
  outputs?: Record<string, unknown[]>;
  errors?: Record<string, unknown[]>;
};

export const stamp: Stamp = {
  id: '7d5f0a52-3c1e-4b7a-9a55-0c2f6d1e8b34',
  timestamp: '2027-01-04T10:00:00.000Z',
  trap: '',
  url: 'https://example.com/',
  userAgent: 'Visualizer',
};

export const visitor = { name: 'Sample Pastor', email: 'pastor@example.org', ministry: 'Grace' };

export const replies = <Result>(result: Result): Reply<Result>[] => [
  { kind: 'accepted', result },
  { kind: 'failed' },
  { kind: 'refused', message: 'Check your answers', fields: { email: 'Check this address' } },
];

/** Some effects fail without throwing: an error reply, or a flush that leaves a lead. */
export function isFailure(output: unknown) {
  const { kind = 'accepted', leads = [] } = Object(output) as Partial<Reply & Flush>;
  return ['refused', 'taken', 'failed'].includes(kind) || leads.length > 0;
}

export const deskOutage = { kind: 'offline', message: 'The database cannot be reached.' };
