// The kinds of value in agency.yaml that need more than being text.
import { DateTime, IANAZone } from 'luxon';
import * as v from 'valibot';
import { letters, plain, plainOrBlank, words } from '#config/yaml/schema.ts';

export const emailAddress = v.pipe(
  plain,
  v.rfcEmail('write one email address, like hello@example.org.'),
  v.regex(/@.+\./, 'write one email address, like hello@example.org.'),
);

/** A link dials only the digits, so they must be the whole international number and no more. */
export const phoneNumber = v.pipe(
  plain,
  v.check(
    (number) =>
      /^(\+[1-9]\d{6,14}|[1-9]\d{10,14})$/.test(number.replaceAll(/[\s().\p{Pd}\p{Cf}]/gu, '')) &&
      !number.includes('(0)'),
    'write the number with its country code and nothing else, like +1 303 555 0177.',
  ),
);

const dollarAmount =
  /^(?:USD?\s*)?\$?\s*([1-9]\d{0,2}(?:[,\s]?\d{3})?)(?:\.00)?\s*(?:\$|USD)?\s*(?:(?:\/|a |per )\s*mo(?:nth)?)?$/i;

export const dollars = v.pipe(
  plain,
  v.regex(
    dollarAmount,
    ({ input }) => `"${input}" is not a price here. Write whole US dollars, like $1,200.`,
  ),
  v.transform((text) => Number(dollarAmount.exec(text)?.[1]?.replace(/\D/, ''))),
);

export const days = v.pipe(
  plain,
  v.regex(/^[1-9]\d?( days?)?$/i, 'write a number of days, like 7.'),
  v.transform((text) => Number.parseInt(text)),
);

const orBlank = 'If it is not true of you, leave it blank.';

/** A claim that is shown large. */
export const figure = v.pipe(
  plainOrBlank,
  v.regex(/^$|^(?=.*\d).{1,8}$/, `write a figure of up to 8 signs, like 40+ or 98%. ${orBlank}`),
);

/** A claim that stands in a sentence, before its unit. */
export const count = v.pipe(
  plainOrBlank,
  v.regex(/^$|^[1-9]\d{0,3}(\+| ?[-–] ?\d{1,4})?$/, `write a number, like 4 or 8-10. ${orBlank}`),
);

/** 01/02/2027 is two different days in America and in Europe, so it is refused. */
const dayFormats = ['y-M-d', 'y/M/d', 'd MMMM y', 'd MMM y', 'MMMM d y', 'MMM d y'];

export const day = v.pipe(
  plain,
  v.transform((text) =>
    dayFormats
      .map((format) => DateTime.fromFormat(text.replace(',', ''), format, { locale: 'en' }))
      .find((date) => date.isValid && date.year > 2000)
      ?.toISODate(),
  ),
  v.string('write the date as year, month and day, like 2027-01-15.'),
);

/** Short names, with a dash before each or with commas between. */
export const names = v.pipe(
  v.array(words),
  v.transform((list) => list.flatMap((text) => text.split(/\s*[,;]\s*/)).filter(Boolean)),
);

export const jobType = v.pipe(
  plain,
  v.regex(/^(full|part)[ -]?time$/i, 'write full-time or part-time.'),
  v.transform((text) => (/^f/i.test(text) ? 'Full-time' : 'Part-time')),
);

export const sitePath = v.pipe(
  plain,
  v.regex(/^\/[^\s/][^\s]*$|^\/$/, 'write the end of an address on this site, like /about-us.'),
);

/** A name such as EST is refused, since it would not follow daylight saving. */
function zoneNamed(typed: string) {
  const [known, other] = Intl.supportedValuesOf('timeZone').filter((zone) =>
    `/${letters(zone)}`.endsWith(`/${letters(typed)}`),
  );
  if (known) return other ? undefined : known;
  // The list has only one of a zone's names: Asia/Calcutta, and not Asia/Kolkata.
  return /^[A-Z][a-z]+\/[A-Z][a-z][\w/-]+$/.test(typed) && IANAZone.isValidZone(typed) ? typed : undefined;
}

export const timeZone = v.pipe(
  plain,
  v.transform(zoneNamed),
  v.string('write the standard name of a time zone, like America/New_York, America/Chicago, America/Denver or America/Los_Angeles.'),
);
