// Refreshes large and endless calendars. The first is read as by a function that has just started.
import { createServer } from 'node:http';
import { monitorEventLoopDelay } from 'node:perf_hooks';
import { setFlagsFromString } from 'node:v8';
import { listen } from '#cli/local/listen.ts';
import { ownerInProcess } from '#cli/owner-client.ts';
import type { HoursView } from '#server/calendar/owner-hours.ts';
import { calendarOf } from '#tests/support/ical.ts';
import { dataFolder, remove } from '#tests/support/server.ts';

// Otherwise other threads go on optimising the embedded Postgres, and their time is counted too.
setFlagsFromString('--liftoff-only');

const day = 86_400_000;
const zones = ['Europe/Helsinki', 'America/Chicago', 'Central Standard Time'];
const rules = [
  'WEEKLY;BYDAY=MO,TH',
  'MONTHLY;BYDAY=2TU',
  'WEEKLY;COUNT=40',
  'YEARLY',
  'DAILY;COUNT=10',
];

/** Ten events a day for the last year and the next 135 days. Every 25th repeats. */
const events = Array.from({ length: 5000 }, (_, index) => {
  const date = new Date(Date.now() + (index / 10 - 365) * day).toISOString().slice(0, 10);
  const at = (minute: string) =>
    `TZID=${zones[index % 3]}:${date.replaceAll('-', '')}T${10 + ((index * 7) % 11)}${minute}00`;
  const rule = index % 25 === 0 ? `RRULE:FREQ=${rules[(index / 25) % 5]}` : '';
  return `DTSTART;${at('00')} DTEND;${at('45')} ${rule} SUMMARY:Meeting DESCRIPTION:${'Some notes. '.repeat(40)}`;
});

const nineOn = (year: number, index: number) =>
  new Date(Date.UTC(year, 0, 1 + index, 9)).toISOString().replaceAll(/[-:]|\.000/g, '');
const repeating = (length: number, rule: string) =>
  Array.from(
    { length },
    (_, index) => `DTSTART:${nineOn(1960, index)} DURATION:PT1H RRULE:FREQ=${rule}`,
  );
const exceptions = Array.from({ length: 1500 }, (_, index) =>
  nineOn(new Date().getFullYear() - 3, index),
);

const calendars = {
  '5,000 events': events,
  '1,000 yearly events from 1960': repeating(1000, 'YEARLY'),
  'An event with 1,500 exceptions': repeating(1, `DAILY EXDATE:${exceptions.join()}`),
  '1,000 rules that never match': repeating(1000, 'DAILY;BYMONTH=2;BYMONTHDAY=30;COUNT=1'),
};

let file = '';
const host = createServer((_, response) => response.end(file));
const { url } = await listen(host, 0, '127.0.0.1');
const dataDir = await dataFolder();
const owner = await ownerInProcess(dataDir, { BUSY_CALENDAR_URLS: [url] });
try {
  for (const [name, calendar] of Object.entries(calendars)) {
    file = calendarOf(calendar);
    const delay = monitorEventLoopDelay();
    delay.enable();
    const before = process.cpuUsage();
    const [state] = (await owner.call<HoursView>('refresh', {})).calendars;
    const { user, system } = process.cpuUsage(before);
    delay.disable();
    console.log(
      `${name} (${(file.length / 1e6).toFixed(1)} MB): ${Math.round((user + system) / 1000)} ms of CPU, and other work waited ${Math.round(delay.max / 1e6)} ms at most. ${state?.error ?? state?.warning ?? 'Read in full.'}`,
    );
  }
} finally {
  host.close().closeAllConnections();
  await owner.close();
  remove(dataDir);
}
