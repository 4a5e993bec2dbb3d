import { setImmediate, setTimeout } from 'node:timers/promises';
import { refreshCalendars } from '#server/calendar/busy-calendars.ts';
import { startDue } from '#server/deliveries/queue.ts';
import { requireDatabase } from '#server/http/http-error.ts';
import type { Services } from '#server/services.ts';

/** Background tasks and timers: the local counterpart of Supabase's `waitUntil` and pg_cron. */
export function createBackground(warn: Services['warn']) {
  const running = new Set<Promise<unknown>>();
  const timers: NodeJS.Timeout[] = [];
  let lastFailure = '';

  /** A database that is down would otherwise be reported every second. */
  function report({ message }: Error) {
    if (message !== lastFailure) warn(`Background work failed: ${message}`);
    lastFailure = message;
  }

  function run(task: () => Promise<unknown>) {
    const work = setImmediate()
      .then(task)
      .catch(report)
      .finally(() => running.delete(work));
    running.add(work);
    return work;
  }

  function every(seconds: number, task: () => Promise<unknown>) {
    let current: Promise<unknown> | undefined;
    const tick = () => (current ??= run(task).finally(() => (current = undefined)));
    timers.push(setInterval(tick, seconds * 1000));
    return tick;
  }

  return {
    run,
    schedule(services: Services) {
      const database = requireDatabase(services);
      const deliver = every(1, async () => {
        // The next poll does not wait for these deliveries to finish.
        const tries = await startDue(services);
        if (tries.length > 0) run(() => Promise.all(tries));
      });
      const refresh = every(300, () => refreshCalendars(services));
      for (const atStart of [deliver, refresh]) atStart();
      every(60, () => database.query('delete from public.allowances where resets_at < now()'));
      // PGlite has no autovacuum.
      if (!services.settings.DATABASE_URL) every(3600, () => database.query('vacuum analyze'));
    },
    /** A delivery that is still waiting after a moment stays in the queue for the next start. */
    async stop() {
      timers.forEach(clearInterval);
      await Promise.race([Promise.all(running), setTimeout(1000, undefined, { ref: false })]);
    },
  };
}
