// What must hold after every step of every form's walk. It is judged from the screen, storage and
// the wire alone, so a mistake in a chart cannot make it agree.
import { screen } from '@testing-library/react';
import { expect } from 'vitest';
import { payloadsIn } from './device.ts';
import { toasts } from './site.tsx';
import { wire } from './wire.ts';

/** What the steps keep count of: `leads` is how many separate things the visitor has asked for. */
export const ledger = () => ({ posts: 0, resends: 0, leads: 0, asking: false, owed: false });

export function noteSubmit(visit) {
  if (!visit.asking) visit.leads += 1;
  Object.assign(visit, { asking: true, owed: true, resends: 0 });
}

/**
 * `succeeded` says whether a success is on show, `typed` gives the texts that must not be lost,
 * and `working` says whether the request is busy elsewhere than on the wire.
 */
export const visitRules = ({ endpoint, succeeded, typed, working }) =>
  function check(visit, model) {
    const requests = wire.requests(endpoint);
    const shown = toasts();
    const failed = shown.some(({ type }) => type === 'error');
    const explained = screen.queryByText(/Your answers are still here\.$/) !== null;
    const underWay =
      requests.some(({ open }) => open) ||
      shown.some(({ type }) => type === 'loading') ||
      Boolean(working?.(visit, model));

    expect(requests, 'requests').toHaveLength(visit.posts);
    expect(shown.length, 'messages on show').toBeLessThan(2);
    if (succeeded(visit)) expect(requests.at(-1).stored, 'success needs a stored lead').toBe(true);
    if (underWay)
      expect({ failed, explained }, 'a stale error').toEqual({ failed: false, explained: false });
    if (visit.owed && !underWay) {
      expect(succeeded(visit) !== (failed || explained), 'the request has one ending').toBe(true);
    }

    const newest = requests.at(-1);
    if (endpoint !== 'create-checkout' && newest?.open) {
      expect(payloadsIn('sending'), 'the device holds what is posted').toEqual([newest.body]);
      const isInView = document.querySelector('form, main output') || shown[0]?.type === 'loading';
      expect(isInView, 'a request under way is in view').toBeTruthy();
    }
    if (!underWay) expect(payloadsIn('sending'), 'a request that has ended').toEqual([]);

    const drafts = Object.values(sessionStorage).join();
    for (const text of typed(visit)) {
      expect(drafts, 'the draft').toContain(JSON.stringify(text));
    }

    const ids = new Set(requests.map(({ body }) => body.submission_id));
    expect(ids.size, 'leads').toBeLessThanOrEqual(visit.leads);
    const current = requests.at(-1)?.body.submission_id;
    if (visit.asking && requests.at(-1)?.open) expect(visit.finished ?? []).not.toContain(current);
    for (const [index, { body }] of requests.entries()) {
      const before = requests[index - 1]?.body;
      if (before?.submission_try === undefined) continue;
      if (body.submission_try === before.submission_try) expect(body, 'a resend').toEqual(before);
      else expect(body.submission_try, 'a later try').toBeGreaterThan(before.submission_try);
    }

    if (!underWay) visit.owed = false;
  };

/** The request is over, so the next one must have an id of its own. */
export function noteSuccess(visit, endpoint) {
  const ids = wire.bodies(endpoint).map((body) => body.submission_id);
  Object.assign(visit, { asking: false, finished: ids });
}
