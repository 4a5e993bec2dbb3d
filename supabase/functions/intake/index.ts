import { serveFunction } from '../_shared/server/deno.ts';
import { createIntake } from './handler.ts';

serveFunction(createIntake);
