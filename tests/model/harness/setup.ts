import '#theme/index.css';
import { cleanup } from '@testing-library/react';
import { afterEach, beforeAll, beforeEach, expect, vi } from 'vitest';
import { toastQueue } from '#ui/toast.ts';
import { resetWire, startWire } from './wire.ts';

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
  const errors = [...consoleError.mock.calls];
  vi.restoreAllMocks();
  vi.unstubAllGlobals();
  vi.useRealTimers();
  expect(resetWire(), 'requests with no mock').toEqual([]);
  expect(errors, 'console errors').toEqual([]);
});
