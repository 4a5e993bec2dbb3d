// What each form's payload must hold. Kept apart from the forms' answers, which the browser loads.
import * as v from 'valibot';
import { bookCallAnswers } from '../_shared/domain/booking/book-call.ts';
import { slotIn } from '../_shared/domain/booking/calendar.ts';
import { contactAnswers } from '../_shared/domain/forms/contact.ts';
import {
  email,
  line,
  link,
  ministry,
  optionalLine,
  optionalLongText,
  personName,
} from '../_shared/domain/forms/fields.ts';
import { hiringAnswers } from '../_shared/domain/forms/hiring.ts';
import { planInterestAnswers } from '../_shared/domain/forms/plan-interest.ts';
import { verdicts } from '../_shared/domain/forms/review.ts';
import { sermonAnswers } from '../_shared/domain/forms/sermon.ts';
import { observed, type FormName } from '../_shared/domain/forms/submission.ts';
import { tidyOrigin } from '../_shared/domain/origin.ts';

const observedText = v.pipe(v.optional(v.unknown(), ''), v.transform(observed));

const wholeText = v.unwrap(optionalLongText());

const notACount = 'Count the tries in whole numbers, from 1';

/** The keys that every payload has. */
const stampEntries = {
  timestamp: v.pipe(
    line('The time of sending'),
    v.check(
      (time) => /^\d{4}-\d\d-\d\dT/.test(time) && !Number.isNaN(Date.parse(time)),
      'Give the time of sending like 2027-01-11T08:00:00Z',
    ),
  ),
  submission_id: v.optional(line('The submission id')),
  submission_try: v.optional(
    v.pipe(
      v.number(notACount),
      v.integer(notACount),
      v.minValue(1, notACount),
      v.maxValue(1e9, notACount),
    ),
  ),
  as_typed: v.optional(v.partial(v.object({ email: wholeText, videoUrl: wholeText }))),
  origin: v.optional(v.pipe(v.unknown(), v.transform(tidyOrigin))),
  trap: v.optional(observedText),
};

const metadataSchema = v.object({
  source: line('The source'),
  url: observedText,
  userAgent: observedText,
});

// The terms are checked for shape only: a request may have waited on a device since before they changed.
const freeSamplePayloadSchema = v.object({
  ...stampEntries,
  submission_type: line('The submission type'),
  client_info: v.object({ name: personName, email, ministry_name: ministry }),
  video_info: v.object({
    source_type: line('The source type'),
    video_url: link,
    upload_method: line('The upload method'),
  }),
  deliverables_requested: v.pipe(
    v.array(line('A deliverable'), 'List the deliverables'),
    v.maxLength(20, 'List 20 deliverables or fewer'),
  ),
  project_details: v.object({
    status: line('The status'),
    estimated_delivery_days: v.pipe(
      v.number('Give a number of days'),
      v.safeInteger('Give whole days'),
    ),
    priority: line('The priority'),
    cost: line('The cost'),
  }),
});

const planInterestPayloadSchema = v.object({
  ...stampEntries,
  plan: line('The plan'),
  customer: planInterestAnswers,
  metadata: metadataSchema,
});

const contactPayloadSchema = v.object({
  ...contactAnswers.entries,
  subject: v.optional(v.unwrap(optionalLine())),
  source: line('The source'),
  ...stampEntries,
});

const hiringPayloadSchema = v.object({
  ...stampEntries,
  application: hiringAnswers,
  metadata: metadataSchema,
});

const sermonPayloadSchema = v.object({
  ...v.omit(sermonAnswers, ['videoUrl']).entries,
  video_url: link,
  source: line('The source'),
  ...stampEntries,
});

const reviewPayloadSchema = v.pipe(
  v.object({
    event: v.picklist(verdicts, `Choose one of ${verdicts.join(', ')}`),
    ministry,
    showcase: v.pipe(line('The page'), v.regex(/^[\w-]+$/, "Give the name of the page's folder")),
    edition_id: optionalLine(),
    pieces: v.optional(
      v.pipe(
        v.array(line('A piece'), 'List the pieces'),
        v.maxLength(200, 'List 200 pieces or fewer'),
      ),
      [],
    ),
    message: optionalLongText(),
    source: line('The source'),
    ...stampEntries,
  }),
  v.forward(
    v.check(
      ({ event, message }) => event === 'work_approved' || message !== '',
      'Say what to change',
    ),
    ['message'],
  ),
);

const bookCallPayloadSchema = v.pipe(
  v.object({
    ...bookCallAnswers.entries,
    selectedTime: line('Your time'),
    timezoneDisplay: line('The name of your time zone'),
    source: line('The source'),
    ...stampEntries,
  }),
  // The instant comes from the agency's date and time, whatever the request claims.
  v.transform((call) => ({
    ...call,
    ...slotIn(call.timezone, call.selectedDate, call.selectedTimeFinnish),
  })),
);

type Stamped = { timestamp: string; submission_id?: string; trap?: string };
type Booking = Stamped & { startsAt: string };

/** A form's route, forwarding, mail and export follow from its name. */
export const payloadSchemas: Record<FormName, v.GenericSchema<unknown, Stamped | Booking>> = {
  'free-sample': freeSamplePayloadSchema,
  'plan-interest': planInterestPayloadSchema,
  contact: contactPayloadSchema,
  hiring: hiringPayloadSchema,
  'book-call': bookCallPayloadSchema,
  sermon: sermonPayloadSchema,
  review: reviewPayloadSchema,
};
