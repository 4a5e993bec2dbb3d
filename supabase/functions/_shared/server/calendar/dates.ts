import { DateTime } from 'luxon';
import * as v from 'valibot';
import { isDate } from '../../domain/booking/calendar.ts';
import { bookingSettings } from '../../domain/booking-settings.ts';

const expected = 'Give a date like 2027-01-11';

export const dateParameter = v.pipe(v.string(expected), v.check(isDate, expected));

/** The SQL condition that `column` falls within the agency's dates `$1` to `$2`. Null is no limit. */
export const betweenDates = (column: string) =>
  `($1::text is null or ${column} >= $1::text::timestamp at time zone '${bookingSettings.zone}')
   and ($2::text is null or ${column} < ($2::text::date + 1)::timestamp at time zone '${bookingSettings.zone}')`;

/** An instant as a reader in `zone` sees it: `Monday, January 11, 2027 at 1:00 AM (MST)`. */
export const formatLongTime = (instant: string, zone = bookingSettings.zone) =>
  DateTime.fromISO(instant, { zone, locale: 'en-US' }).toFormat("DDDD 'at' h:mm a (ZZZZ)");
