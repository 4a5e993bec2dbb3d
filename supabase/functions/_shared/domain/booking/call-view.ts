import * as v from 'valibot';

/** What a call's link shows. It names nobody, since links get forwarded and kept in shared calendars. */
export const callView = v.object({
  status: v.picklist(['booked', 'cancelled']),
  ...v.entriesFromList(['startsAt', 'endsAt', 'timezone', 'uid', 'changedAt'], v.string()),
  callType: v.picklist(['video', 'phone']),
  /** Calendars replace an event with one of the same `uid` and a higher `sequence`. */
  sequence: v.number(),
  meetingUrl: v.optional(v.string()),
  /** A phone call for which no number was given, so the visitor is to ring the agency. */
  ringUs: v.optional(v.boolean()),
});

export type CallView = v.InferOutput<typeof callView>;
