import { serveFunction } from '../_shared/server/deno.ts';
import { createOwner } from './handler.ts';

serveFunction(createOwner);
