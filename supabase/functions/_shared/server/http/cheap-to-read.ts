import * as v from 'valibot';

/** Normalising a run of accents takes time that grows with its square. Unicode puts a run at 30. */
const hasPileOfAccents = (text: string) =>
  /(?<!\p{M})\p{M}{31}/u.test(text.replace(/[\p{Cc}\p{Cf}]+/gu, ''));

const text = v.pipe(
  v.string('This answer must be text'),
  v.check((typed) => !hasPileOfAccents(typed), 'Remove the long run of accents from this answer'),
);

/**
 * Parsing a non-ASCII host name is quadratic too. Once encoded, a link with this many would be too
 * long anyway.
 */
const link = v.pipe(
  text,
  v.check(
    (typed) => typed.replace(/\p{ASCII}+/gu, '').length <= 1000,
    'Paste just the link, of 2,000 characters or fewer',
  ),
);

/** An origin is cut short before it is tidied, and must never get a lead refused. */
const origin = v.optional(v.unknown());

const few = v.custom(
  (parts) => (Array.isArray(parts) ? parts : Object.keys(parts as object)).length <= 100,
  'Send 100 entries or fewer',
);

/**
 * Any JSON that the forms' schemas can normalise quickly. Invalid requests are not rate-limited, so
 * rejecting one must be cheap.
 */
export const cheapToRead: v.GenericSchema = v.lazy((input) => {
  if (typeof input === 'string') return text;
  if (typeof input !== 'object' || !input) return v.unknown();
  const parts = Array.isArray(input)
    ? v.array(cheapToRead)
    : v.objectWithRest({ video_url: v.optional(link), origin }, cheapToRead);
  return v.is(few, input) ? parts : few;
});
