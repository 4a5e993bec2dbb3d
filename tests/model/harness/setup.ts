import '#theme/index.css';
import { cleanup, configure } from '@testing-library/react';
import { afterEach, beforeAll, beforeEach, expect, vi } from 'vitest';
import { actorOptions } from '#effects/actor-options.ts';
import { toastQueue } from '#ui/toast.ts';
import { resetWire, startWire } from './wire.ts';

// By default each look that comes too early prints the whole page into an error that nobody reads.
configure({ getElementError: (message) => new Error(message) });

// The walks send their own events. The browser's idle pointer would hover whatever lands under it.
for (const type of ['pointerover', 'pointerout', 'pointermove']) {
  addEventListener(type, (event) => event.isTrusted && event.stopImmediatePropagation(), true);
}

let consoleError;

beforeAll(startWire);

beforeEach(() => {
  localStorage.clear();
  sessionStorage.clear();
  consoleError = vi.spyOn(console, 'error');
});

afterEach(() => {
  cleanup();
  toastQueue.take();
  delete actorOptions.clock;
  delete actorOptions.inspect;
  const errors = [...consoleError.mock.calls];
  vi.restoreAllMocks();
  vi.unstubAllGlobals();
  vi.useRealTimers();
  expect(resetWire(), 'requests with no mock').toEqual([]);
  expect(errors, 'console errors').toEqual([]);
});
