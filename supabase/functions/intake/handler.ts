import { DateTime } from 'luxon';
import { formNames, type FormName } from '../_shared/domain/forms/submission.ts';
import { emailStateOf } from '../_shared/server/deliveries/history.ts';
import { tooMany } from '../_shared/server/http/allowances.ts';
import { readJson } from '../_shared/server/http/body.ts';
import { createFunction, type RequestContext } from '../_shared/server/http/function.ts';
import { afterWrite, duringWrite } from '../_shared/server/http/outcome.ts';
import { invalid, parse } from '../_shared/server/http/http-error.ts';
import { storeLead } from '../_shared/server/leads/store.ts';
import type { Services } from '../_shared/server/services.ts';
import { bookCall, findBooking } from './book-call.ts';
import { slots } from './booking.ts';
import { addCallLink } from './call-link.ts';
import { countStep } from './count.ts';
import { payloadSchemas } from './forms.ts';
import { addNativePosts } from './native.ts';

async function submit(services: Services, form: FormName, sent: unknown, c: RequestContext) {
  const { trap, ...payload } = parse(payloadSchemas[form], sent);
  // JavaScript reads 30 February as 2 March, so the schema lets it through.
  if (!DateTime.fromISO(payload.timestamp.slice(0, 10)).isValid)
    throw invalid({ timestamp: 'The time of sending is on a date that does not exist' });
  const lead = {
    form,
    // Browsers autofill the trap field, so it flags a lead and never drops one.
    payload: trap ? { ...payload, trap, suspected_spam: true } : payload,
    key: payload.submission_id,
    sentAt: Date.parse(payload.timestamp),
    address: c.env.address,
  };
  if ('startsAt' in payload) return bookCall(services, lead, payload.startsAt, c);

  const result = await storeLead(services, lead).catch(duringWrite);
  if (result.outcome === 'limited') throw tooMany(result.wait);
  const { id, outcome } = result;
  const email = id ? await emailStateOf(services, id).catch(afterWrite) : undefined;
  return c.json({ id, email }, outcome === 'stored' ? 201 : 200);
}

export function createIntake(services: Services) {
  const app = createFunction('intake', services);
  addNativePosts(app, services, (form, payload, c) => submit(services, form, payload, c));
  for (const form of formNames)
    app.post(`/${form}`, async (c) => submit(services, form, await readJson(c), c));
  app.post('/book-call/find', async (c) => c.json(await findBooking(services, await readJson(c))));
  app.get('/slots', async (c) => c.json(await slots(services, c.req.query())));
  app.post('/count', (c) => countStep(services, c));
  addCallLink(app, services);
  return app;
}
