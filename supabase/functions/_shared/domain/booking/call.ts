import * as v from 'valibot';

const text = v.optional(v.string());

/** When a call is. It holds no personal details and no token, so a shared computer may store it. */
export const callTime = v.object({
  ...v.entriesFromList(['submission_id', 'timestamp', 'startsAt', 'timezone'], v.string()),
  ...v.entriesFromList(['submission_try', 'sequence'], v.optional(v.number(), 0)),
  // A plain webhook gives none of these, and a confirmation stored in format version 1 has none.
  ...v.entriesFromList(['uid', 'status', 'endsAt', 'changedAt'], text),
  callType: v.picklist(['video', 'phone']),
});

/** What the confirmation shows of a booking. */
export const call = v.object({
  ...callTime.entries,
  ...v.entriesFromList(['email', 'phone', 'ministry'], v.string()),
  ...v.entriesFromList(['token', 'meetingUrl'], text),
  /** The server held back the visitor's email, so the page promises none. */
  emailHeld: v.optional(v.boolean()),
});

export type CallTime = v.InferOutput<typeof callTime>;
export type Call = v.InferOutput<typeof call>;
