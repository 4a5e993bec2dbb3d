import './lean-react.ts';
import '#theme/index.css';
// The site loads these late. Compiled here, they hold up no step.
import '#features/booking/move-form.tsx';
import '#features/chat/chat.tsx';
import '#features/checkout/plan-dialog.tsx';
import '#features/contact/contact-dialog.tsx';
import '#features/free-sample/wizard.tsx';
import '#features/outbox/notice.tsx';
import '#shell/resume.ts';
import '#ui/toaster.tsx';
import { configure } from '@testing-library/react';
import { afterEach, beforeAll, beforeEach, expect, vi } from 'vitest';
import { actorOptions } from '#machines/parts/actor-options.ts';
import { stopActors, watchActors } from './actors.ts';
import { closeSite } from './site.tsx';
import { resetWire, startWire } from './wire.ts';

// By default each look that comes too early prints the whole page into an error that nobody reads.
configure({ getElementError: (message) => new Error(message) });

// The walks send their own events. The browser's idle pointer would hover whatever lands under it.
for (const type of ['pointerover', 'pointerout', 'pointermove']) {
  addEventListener(type, (event) => event.isTrusted && event.stopImmediatePropagation(), true);
}

// Counting has tests of its own, and here would only add requests to every path.
navigator.globalPrivacyControl = true;

const address = location.href;
let consoleError;

beforeAll(startWire);

beforeEach(() => {
  localStorage.clear();
  sessionStorage.clear();
  stopActors();
  watchActors();
  consoleError = vi.spyOn(console, 'error');
});

afterEach(async () => {
  vi.useRealTimers();
  await closeSite();
  history.replaceState(null, '', address);
  delete actorOptions.clock;
  const errors = [...consoleError.mock.calls];
  vi.restoreAllMocks();
  vi.unstubAllGlobals();
  vi.unstubAllEnvs();
  expect(resetWire(), 'requests with no mock').toEqual([]);
  expect(errors, 'console errors').toEqual([]);
});
