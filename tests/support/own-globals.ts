// Hono's listener swaps Request and Response for its own, after which msw cannot drop a connection
// in any later file that shares the worker.
import { afterAll } from 'vitest';

const { Request, Response } = globalThis;

afterAll(() => void Object.assign(globalThis, { Request, Response }));
