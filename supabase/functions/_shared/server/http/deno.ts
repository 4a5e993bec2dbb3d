import { connect } from '../database.ts';
import { proxiedAddress } from './allowances.ts';
import type { EdgeFunction } from './function.ts';
import { keepScheduleSecrets } from '../hosting.ts';
import type { Services } from '../services.ts';
import type { Environment } from '../../domain/environment.ts';
import { readSettings } from '../settings.ts';

declare const Deno: {
  env: { toObject(): Environment };
  serve(handler: (request: Request) => Response | Promise<Response>): unknown;
};
declare const EdgeRuntime: { waitUntil(work: Promise<unknown>): void } | undefined;

/** Supabase's CDN sets the first header. A visitor can forge the second, so it is only a fallback. */
const addressOf = ({ headers }: Request) =>
  headers.get('cf-connecting-ip') ?? headers.get('x-forwarded-for')?.split(',')[0] ?? 'unknown';

/** Runs a function as Supabase does. */
export function serveFunction(create: (services: Services) => EdgeFunction) {
  const environment = Deno.env.toObject();
  const { settings, settingErrors } = readSettings({
    ...environment,
    DATABASE_URL: environment.DATABASE_URL || environment.SUPABASE_DB_URL,
  });
  // One malformed setting must not stop the leads that do not depend on it.
  for (const error of settingErrors) console.warn(error);

  const services: Services = {
    settings,
    settingErrors,
    database: settings.DATABASE_URL ? connect(settings.DATABASE_URL) : undefined,
    cpuMilliseconds: 2000,
    now: Date.now,
    warn: console.warn,
    afterAnswer(task) {
      const work = new Promise((resolve) => setTimeout(resolve)).then(task);
      if (typeof EdgeRuntime !== 'undefined') EdgeRuntime.waitUntil(work);
    },
  };
  const project = environment.SUPABASE_URL;
  if (project) services.afterAnswer(() => keepScheduleSecrets(services, project));

  const app = create(services);
  Deno.serve((request) =>
    app.fetch(request, { address: proxiedAddress(settings, request) ?? addressOf(request) }),
  );
}
