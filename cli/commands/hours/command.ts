import { parseArgs } from 'node:util';
import { weekdays } from '#domain/booking/hours.ts';
import { addDays } from '#domain/booking/typed-times.ts';
import type { HoursView } from '#server/calendar/owner-hours.ts';
import { withOwner } from '#cli/with-owner.ts';
import { describeCall, timeIn } from '#cli/commands/calls/words.ts';

const usage = `Usage: npx clerestory hours [--json] [--local]
       npx clerestory hours set mon-fri 10:00-15:30, 17:00-20:00
       npx clerestory hours set wed,sat closed
       npx clerestory hours notice 1
       npx clerestory hours close | reopen 2027-01-06 [to 2027-01-08]
       npx clerestory hours block | unblock 2027-01-11 13:00-17:00
       npx clerestory hours refresh | reset

Shows or changes when calls can be booked, in the agency's zone, with no deploy.
refresh reads BUSY_CALENDAR_URLS now. reset goes back to booking-settings.ts.`;

function dayIndex(typed: string) {
  const index = weekdays.findIndex((day) => typed.toLowerCase().startsWith(day));
  if (index < 0)
    throw new Error(`"${typed}" is not a weekday. Write mon, tue and so on, or mon-fri.`);
  return index;
}

/** Days such as `mon-fri` or `wed,sat`. A range may run over the weekend. */
const readDays = (typed: string) =>
  typed
    .split(/[,\s]+/)
    .filter(Boolean)
    .flatMap((range) => {
      const [first = 0, last = first] = range.split(/[-–]/).map(dayIndex);
      return [...weekdays, ...weekdays].slice(first, last + (last < first ? 8 : 1));
    });

function weeklyChange(text: string) {
  const [, days, times] = /^(\D+?)\s+(\d.*|closed|off|none)$/i.exec(text) ?? [];
  if (!days) throw new Error('Give days and hours, like: set mon-fri 10:00-15:30');
  return { weekly: Object.fromEntries(readDays(days).map((day) => [day, times])) };
}

/** The owner route and body that an action stands for. */
function requestFor(action: string | undefined, text: string): [string, object?] {
  if (!action) return ['hours'];
  if (action === 'set') return ['hours', weeklyChange(text)];
  if (action === 'notice')
    return ['hours', { noticeDays: Number(text.replace(/ days?$/, '') || NaN) }];
  if (['close', 'reopen', 'block', 'unblock'].includes(action))
    return ['hours', { [action]: text }];
  if (text && ['reset', 'refresh'].includes(action))
    throw new Error(`${action} takes nothing after it.`);
  if (action === 'reset') return ['hours', { reset: true }];
  if (action === 'refresh') return ['refresh', {}];
  throw new Error(`There is no "${action}" action. Try --help.`);
}

function asRanges(dates: string[]) {
  const isClosed = (date: string, days: number) => dates.includes(addDays(date, days));
  const lasts = dates.filter((date) => !isClosed(date, 1));
  return dates
    .filter((date) => !isClosed(date, -1))
    .map((first, index) => (first === lasts[index] ? first : `${first} to ${lasts[index]}`));
}

function describeHours(hours: HoursView) {
  const section = (title: string, lines: string[]) =>
    lines.length > 0 ? [`${title}\n${lines.map((line) => `  ${line}`).join('\n')}`] : [];
  return [
    ...section(
      `Calls of ${hours.callMinutes} minutes, in ${hours.zone}. Days of notice: ${hours.noticeDays}`,
      weekdays.map((day) => `${day}  ${hours.weekly[day]}`),
    ),
    ...section('Closed', asRanges(hours.closedDates)),
    ...section(
      'Blocked',
      hours.blocks.map(({ startsAt, endsAt }) => `${timeIn(startsAt)} to ${timeIn(endsAt)}`),
    ),
    ...section(
      'Busy calendars',
      hours.calendars.map(({ name, readAt, error, warning }) =>
        [`${name}: ${readAt ? `read ${timeIn(readAt)}` : 'never read'}.`, error, warning]
          .filter(Boolean)
          .join(' '),
      ),
    ),
    ...section(
      'Warning: these calls collide with your hours, and stay booked until you move or cancel them',
      hours.collisions.map((call) => describeCall(call).replaceAll('\n', '\n  ')),
    ),
  ].join('\n\n');
}

export async function hoursCommand(args: string[]) {
  const flag = { type: 'boolean' } as const;
  const { values, positionals } = parseArgs({
    args,
    allowPositionals: true,
    options: { json: flag, local: flag, help: { ...flag, short: 'h' } },
  });
  if (values.help) return console.log(usage);
  const [action, ...words] = positionals;
  const request = requestFor(action, words.join(' '));
  await withOwner(values.local, async (owner) => {
    const hours = await owner.call<HoursView>(...request);
    console.log(values.json ? JSON.stringify(hours) : describeHours(hours));
  });
}
