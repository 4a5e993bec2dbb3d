import { isbot } from 'isbot';
import * as v from 'valibot';
import { today } from '../_shared/domain/booking/calendar.ts';
import { isCountedFlow, stepsOf } from '../_shared/domain/counting.ts';
import { countingAllowance } from '../_shared/server/http/allowances.ts';
import { readJson } from '../_shared/server/http/body.ts';
import type { RequestContext } from '../_shared/server/http/function.ts';
import { parse, requireDatabase, requireSetting } from '../_shared/server/http/http-error.ts';
import type { Services } from '../_shared/server/services.ts';

const knownStep = v.pipe(
  v.object({ flow: v.string('Name the flow'), step: v.string('Name the step') }),
  v.forward(
    v.check(
      ({ flow, step }) =>
        isCountedFlow(flow)
          ? stepsOf(flow).some((known) => known === step)
          : flow === 'showcase' && /^[\w-]{1,120}$/.test(step),
      'The site counts no such step',
    ),
    ['step'],
  ),
);

/**
 * The functions know no showcase by name, so they ask the site. Some hosts answer every address
 * with Home, so the page itself must say that it is this showcase.
 */
async function isPublished(services: Services, name: string) {
  const site = requireSetting(services, 'SITE_URL');
  for (const path of [`/for/${name}`, `/${name}`]) {
    const response = await fetch(site + path, { signal: AbortSignal.timeout(5000) });
    if ((await response.text()).includes(`<meta name="showcase" content="${name}"`)) return true;
    if (!response.ok && response.status !== 404)
      throw new Error(`SITE_URL answered ${response.status} when asked for a showcase.`);
  }
  return false;
}

async function addOne(services: Services, count: v.InferOutput<typeof knownStep>, address: string) {
  async function add(isKnown: boolean, allowance: string | null) {
    const [row] = await requireDatabase(services).query<{ outcome: string }>(
      'select public.count_step($1, $2, $3::text::date, $4, $5::text::jsonb) as outcome',
      [count.flow, count.step, today(services.now()), isKnown, allowance],
    );
    return row?.outcome;
  }
  const outcome = await add(count.flow !== 'showcase', countingAllowance(services, address));
  return outcome === 'unknown' && (await isPublished(services, count.step))
    ? add(true, null)
    : outcome;
}

/** On this machine, a headless browser or a script is somebody trying the site out. */
function isCrawler({ req, env }: RequestContext) {
  const agent = req.header('user-agent') ?? '';
  const isLoopback = /^((::ffff:)?127\.|::1$)/.test(env.address);
  return isbot(agent) && !(isLoopback && /HeadlessChrome|^node$/.test(agent));
}

/** A browser prints an error status in the visitor's console, so a lost count is a 200 as well. */
export async function countStep(services: Services, c: RequestContext) {
  const count = parse(knownStep, await readJson(c));
  if (isCrawler(c)) return c.json({ counted: false });
  const outcome = await addOne(services, count, c.env.address).catch((error: Error) =>
    services.warn(`A step went uncounted: ${error.message}`),
  );
  return c.json({ counted: outcome === 'counted' });
}
