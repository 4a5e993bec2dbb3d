// Takes a form that a browser posts itself. A hosted function cannot answer with HTML, so the
// visitor is sent on to one of the site's own pages, whose address holds none of their answers.
import { createHash } from 'node:crypto';
import type * as v from 'valibot';
import { today } from '../_shared/domain/booking/calendar.ts';
import { contactAnswers, contactPayload } from '../_shared/domain/forms/contact.ts';
import { freeSampleAnswers, freeSamplePayload } from '../_shared/domain/forms/free-sample.ts';
import { hiringAnswers, hiringPayload } from '../_shared/domain/forms/hiring.ts';
import { type NativeForm, outcomePath, type Trouble } from '../_shared/domain/forms/native.ts';
import { sermonAnswers, sermonPayload } from '../_shared/domain/forms/sermon.ts';
import { asTyped, type Stamp } from '../_shared/domain/forms/submission.ts';
import { readText } from '../_shared/server/http/body.ts';
import type { EdgeFunction, RequestContext } from '../_shared/server/http/function.ts';
import { HttpError, parse, requireSetting } from '../_shared/server/http/http-error.ts';
import { OutcomeUnknown } from '../_shared/server/http/outcome.ts';
import type { Services } from '../_shared/server/services.ts';

const builder =
  <Schema extends v.GenericSchema>(
    schema: Schema,
    payload: (answers: v.InferOutput<Schema>, stamp: Stamp) => object,
  ) =>
  (typed: Record<string, string>, stamp: Stamp) => ({
    // A ticked box is posted as text, and one that is not ticked is left out.
    ...payload(parse(schema, { ...typed, confirmed: 'confirmed' in typed }), stamp),
    ...asTyped(typed),
  });

/** These make the same payloads as the page's scripts do. */
const builders: Record<NativeForm, ReturnType<typeof builder>> = {
  'free-sample': builder(freeSampleAnswers, freeSamplePayload),
  contact: builder(contactAnswers, contactPayload),
  hiring: builder(hiringAnswers, hiringPayload),
  sermon: builder(sermonAnswers, sermonPayload),
};

function stampOf(c: RequestContext, typed: Record<string, string>, now: number): Stamp {
  // The page can make no id, so the same answers on the same day are one lead.
  const id = createHash('sha256')
    .update(JSON.stringify([today(now), typed]))
    .digest('hex')
    .slice(0, 32);
  const { referer: url = '', 'user-agent': userAgent = '' } = c.req.header();
  return { id, timestamp: new Date(now).toISOString(), trap: typed.trap ?? '', url, userAgent };
}

function troubleOf(error: unknown): Trouble {
  if (error instanceof OutcomeUnknown) return 'unknown';
  const troubles: Partial<Record<number, Trouble>> = { 413: 'too-long', 429: 'too-many' };
  return (error instanceof HttpError && troubles[error.status]) || 'failed';
}

/** A server that is also the site keeps the visitor on the name by which they reached it. */
function siteFor(services: Services, c: RequestContext) {
  const { origin = '', host } = c.req.header();
  return URL.canParse(origin) && new URL(origin).host === host
    ? ''
    : requireSetting(services, 'SITE_URL');
}

type Submit = (form: NativeForm, payload: object, c: RequestContext) => Promise<unknown>;

export function addNativePosts(app: EdgeFunction, services: Services, submit: Submit) {
  for (const form of Object.keys(builders) as NativeForm[])
    app.post(`/${form}`, async (c, next) => {
      if (!c.req.header('content-type')?.startsWith('application/x-www-form-urlencoded'))
        return next();
      const site = siteFor(services, c);
      let outcome: string = form;
      try {
        const typed = Object.fromEntries(new URLSearchParams(await readText(c)));
        await submit(form, builders[form](typed, stampOf(c, typed, services.now())), c);
      } catch (error) {
        if (!(error instanceof HttpError))
          services.warn(`intake failed: ${(error as Error).message}`);
        const [field] = Object.keys((error instanceof HttpError && error.details.fields) || {});
        outcome = field ?? troubleOf(error);
      }
      return c.redirect(site + outcomePath(outcome), 303);
    });
}
