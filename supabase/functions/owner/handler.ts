import { createHash, timingSafeEqual } from 'node:crypto';
import { describeHosting } from '../_shared/server/hosting.ts';
import { startDue } from '../_shared/server/deliveries/queue.ts';
import { createFunction } from '../_shared/server/http/function.ts';
import {
  parse,
  HttpError,
  requireDatabase,
  requireSetting,
} from '../_shared/server/http/http-error.ts';
import type { Services } from '../_shared/server/services.ts';
import { listingQuery, listLeads } from '../_shared/server/leads/listing.ts';
import { addCalendar } from './calendar.ts';
import { addDeliveries } from './deliveries.ts';
import { addInbox } from './inbox.ts';
import { readNumbers } from './numbers.ts';
import { addSelections } from './selections.ts';
import { readShowcase } from './showcase.ts';
import { listSubscribers } from './subscribers.ts';

const digest = (text: string) => createHash('sha256').update(text).digest();

export function createOwner(services: Services) {
  const app = createFunction('owner', services);

  app.use(async (c, next) => {
    const token = requireSetting(services, 'OWNER_TOKEN');
    const offered = /^Bearer (.*)/i.exec(c.req.header('authorization') ?? '')?.[1] ?? '';
    if (!timingSafeEqual(digest(offered), digest(token)))
      throw new HttpError(401, 'The token does not match OWNER_TOKEN.');
    await next();
  });

  app.get('/leads', async (c) =>
    c.json(await listLeads(requireDatabase(services), parse(listingQuery, c.req.query()))),
  );

  app.get('/numbers', async (c) => c.json(await readNumbers(services, c.req.query())));

  app.get('/showcase', async (c) => c.json(await readShowcase(services, c.req.query())));

  app.get('/subscribers', async (c) => c.json(await listSubscribers(services)));

  // `doctor` compares these names with the owner's own file. The values are secrets.
  app.get('/settings', (c) =>
    c.json({ set: Object.keys(services.settings), problems: services.settingErrors }),
  );

  app.get('/hosting', async (c) => c.json(await describeHosting(services)));

  app.post('/deliver', async (c) => {
    const ended = await Promise.all(await startDue(services));
    return c.json({ tried: ended.length });
  });

  addCalendar(app, services);
  addDeliveries(app, services);
  addInbox(app, services);
  addSelections(app, services);

  return app;
}
