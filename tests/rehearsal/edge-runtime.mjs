// Runs the function in the working folder under Deno, with what Supabase's runtime adds.
import './stripe-redirect.mjs';

const { serve } = Deno;
const options = { hostname: '127.0.0.1', port: Number(Deno.args[0]) };
Deno.serve = (handler) => serve(options, handler);
globalThis.EdgeRuntime = { waitUntil() {} };
await import(`file://${Deno.cwd()}/index.ts`);
