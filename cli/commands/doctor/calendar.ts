import { slotIn } from '#domain/booking/calendar.ts';
import { defaultHours, weekdays, type Hours } from '#domain/booking/hours.ts';
import { addDays } from '#domain/booking/typed-times.ts';
import type { HoursView } from '#server/calendar/owner-hours.ts';
import { readDayHours } from '#server/calendar/typed-hours.ts';
import { destination } from '#server/deliveries/webhook.ts';
import { webhookSetting } from '#config/browser-settings.ts';
import { reachOwner } from './deployment.ts';
import type { Diagnostic, Setup } from './diagnostic.ts';

/** America changes its clocks on other dates, so a week of January stands for most of the year. */
const aMonday = '2027-01-11';

/** Whether a call can start between 9:00 in New York and 17:00 in Los Angeles, Monday to Friday. */
export const suitsAmerica = (weekly: Hours['weekly']) =>
  weekdays.some((day, index) =>
    weekly[day].some((slot) => {
      const { startsAt } = slotIn('UTC', addDays(aMonday, index), slot);
      const inNewYork = new Date(Date.parse(startsAt) - 5 * 3_600_000);
      const hour = inNewYork.getUTCHours();
      return inNewYork.getUTCDay() % 6 > 0 && hour >= 9 && hour < 20;
    }),
  );

/** Another check says why when the owner function cannot be reached. */
async function savedHours(setup: Setup) {
  const owner = await reachOwner(setup).catch(() => undefined);
  return owner
    ?.call<HoursView>('hours')
    .catch(() => undefined)
    .finally(owner.close);
}

export async function* calendarDiagnostics(setup: Setup): AsyncGenerator<Diagnostic> {
  const { environment, settings } = setup;
  let weekly: Hours['weekly'];
  try {
    weekly = defaultHours().weekly;
  } catch (error) {
    return yield { message: (error as Error).message, remedy: 'Mend that entry.' };
  }
  const usesWebhook = Boolean(environment[webhookSetting('book-call')]);
  const saved = usesWebhook ? undefined : await savedHours(setup);
  if (saved) for (const day of weekdays) weekly[day] = readDayHours(saved.weekly[day]);

  if (!suitsAmerica(weekly)) {
    yield {
      message: 'No call can be booked in American working hours.',
      remedy: usesWebhook
        ? 'Add later slots to booking-settings.ts.'
        : 'Open later hours, as in `npx clerestory hours set tue,thu 10:00-15:30, 17:00-20:00`.',
      isWarning: true,
    };
  }
  for (const { name, error, warning } of saved?.calendars ?? []) {
    if (error)
      yield {
        message: `${name} cannot be read. ${error}`,
        remedy: 'Check its address in BUSY_CALENDAR_URLS, then run `npx clerestory hours refresh`.',
      };
    else if (warning)
      yield {
        message: `${name}: ${warning}`,
        remedy: 'Save those events again in your calendar, or block their times at the desk.',
        isWarning: true,
      };
  }
  if (settings.FORWARD_BOOK_CALL_URL && !destination(settings, 'call-change')) {
    yield {
      message: 'Your automation hears of bookings, but not when one is moved or cancelled.',
      remedy: 'Set FORWARD_CALL_CHANGE_URL to a webhook that handles those.',
      isWarning: true,
    };
  }
}
