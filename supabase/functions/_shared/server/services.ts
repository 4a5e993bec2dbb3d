import type { Database } from './database.ts';
import type { Lead } from './lead.ts';
import type { Settings } from './settings.ts';

/** What a handler needs from its host: `deno.ts` on Supabase, `cli/local/server.ts` under Node. */
export type Services = {
  settings: Settings;
  /** One sentence for each malformed setting. */
  settingErrors: string[];
  database?: Database;
  /** The address of the local stand-in for Stripe. No setting can supply it. */
  stripeStandIn?: { host: string; port: number };
  /** For a command that runs while the local mail catcher is stopped: queue emails, and try none. */
  mailWaits?: boolean;
  /** The CPU time that the host allows one request, if it has a limit. */
  cpuMilliseconds?: number;
  /** Milliseconds since 1970. */
  now(): number;
  /** Runs `task` once the answer has left, and keeps the host alive for it. */
  afterAnswer(task: () => Promise<void>): void;
  warn(line: string): void;
  /** Only the local server shows leads as they arrive: hosted logs must not hold visitors' details. */
  announce?(lead: Pick<Lead, 'id' | 'form' | 'payload'>): void;
};
