import {
  createMemoryHistory,
  createRootRoute,
  createRoute,
  createRouter,
  RouterProvider,
} from '@tanstack/react-router';
import { fireEvent, render, screen } from '@testing-library/react';
import { expect } from 'vitest';
import { Toaster } from '#ui/toaster.tsx';

/** Renders real components with what the shell gives them: a router and the toaster. */
export async function renderInSite(ui, path = '/') {
  const root = createRootRoute({
    component: () => (
      <>
        {ui}
        <Toaster />
      </>
    ),
  });
  const router = createRouter({
    routeTree: root.addChildren([createRoute({ getParentRoute: () => root, path: '$' })]),
    history: createMemoryHistory({ initialEntries: [path] }),
  });
  await router.load();
  return { router, ...render(<RouterProvider router={router} />) };
}

export const button = (name) => screen.getByRole('button', { name });

export const field = (label) =>
  screen.getByLabelText(label, { selector: 'input, textarea, select' });

export function press(target) {
  const element = typeof target === 'string' ? button(target) : target;
  element.focus();
  element.click();
}

/** Types over whatever the fields hold. Takes `{ label: text }`. */
export function fill(answers) {
  for (const [label, value] of Object.entries(answers)) {
    fireEvent.change(field(label), { target: { value } });
  }
}

export function expectAnswers(answers) {
  for (const [label, value] of Object.entries(answers)) expect(field(label)).toHaveValue(value);
}

/** The error is in view, and tied to its field for screen readers. */
export function expectFieldError(label, message) {
  const input = field(label);
  expect(input).toHaveAttribute('aria-invalid', 'true');
  const ids = ['aria-describedby', 'aria-errormessage'].flatMap(
    (name) => input.getAttribute(name)?.split(' ') ?? [],
  );
  expect(ids.map((id) => document.getElementById(id)?.textContent).join(' ')).toMatch(message);
}

/** The title and description of the toast on show, or nothing. */
export const shownToast = () =>
  [
    ...document.querySelectorAll(
      '[data-scope=toast][data-state=open] :is([data-part=title], [data-part=description])',
    ),
  ].map((part) => part.textContent);

export const expectToast = (...lines) => expect(shownToast()).toEqual(lines);

export function expectEmailAndPhoneOffered(reason) {
  const alert = screen.getByText(reason).closest('[role=alert]');
  expect(alert.querySelector('a[href^="mailto:"]')).toBeVisible();
  expect(alert.querySelector('a[href^="tel:"]')).toBeVisible();
}

export const promptsBeforeLeaving = () =>
  !dispatchEvent(new Event('beforeunload', { cancelable: true }));

export const anyId = expect.stringMatching(/^[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}$/);
export const anyTimestamp = expect.stringMatching(/^\d{4}-\d\d-\d\dT[\d:.]+Z$/);

/** For the model's `submit` events; the real component makes its own. */
export const stamp = {
  id: 'id',
  timestamp: '2027-01-04T10:00:00Z',
  trap: '',
  url: '',
  userAgent: '',
};
