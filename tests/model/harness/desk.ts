// What the walks of the owner's desk share.
import { fireEvent, screen, waitFor } from '@testing-library/react';
import { expect, onTestFinished } from 'vitest';
import { answers } from '#mocks/answers.ts';
import { button } from './hands.ts';
import { done, failed } from './walk.ts';
import { wire } from './wire.ts';

/** The first press gives the test's frame the focus, which the desk would take for a return. */
export function ignoreFocus() {
  const ignore = (event) => event.target === window && event.stopImmediatePropagation();
  addEventListener('focus', ignore, true);
  onTestFinished(() => removeEventListener('focus', ignore, true));
}

/** Answers whatever is waiting on a route, also a request that the page has given up. */
export function answerAll(route, body) {
  for (const request of wire.requests(route).filter(({ open }) => open)) {
    request.open = false;
    request.respond(answers.json(body));
  }
}

/** Answers a route's reads until the flow has been told of one. */
export const answerReads = (visit, route, body) =>
  waitFor(
    () => {
      answerAll(route, body);
      expect(visit.received).toContain('read');
    },
    { timeout: 5000, interval: 10 },
  );

/** The page reads a route again. Earlier reads answer late, with `outdated`, and must not count. */
export async function readAgain(visit, route, body, outdated = body) {
  await new Promise((resolve) => setTimeout(resolve));
  fireEvent.online(window);
  answerAll(route, outdated);
  await answerReads(visit, route, body);
}

/** A step in which the server answers the effect `id`. `output` is what the chart then gets. */
export const replies = (says, id, route, body, output = body) => ({
  says,
  event: done(id, output),
  act: () => wire.answer(route, answers.json(body)),
});

export const outage = (id, route) => ({
  says: `${route} fails`,
  event: failed(id, { kind: 'offline' }),
  act: () => wire.answer(route, answers.error(502, 'The host is down.')),
});

/** The same step, which also does something to the walk's own tally. */
export const noting = (step, note) => ({
  ...step,
  async act(visit, flow) {
    await step.act(visit, flow);
    note(visit);
  },
});

export const shows = (text) => () => expect(screen.getByText(text)).toBeVisible();

export const expectShown = (text, isShown) =>
  expect(screen.queryByText(text) !== null, String(text)).toBe(isShown);

export const isEnabled = (label, enabled) => () =>
  expect(button(label)).toHaveAttribute('aria-disabled', String(!enabled));

export const hasNoForm = () => expect(screen.queryByRole('form')).toBeNull();
