// Real feeds break RFC 5545, and a strict parser refuses a whole file for one line.
// This one picks out the lines that decide when someone is busy, and passes over the rest.
import type { TimeBudget } from './time-budget.ts';

/** Its message is shown to the owner, so it quotes neither the address nor an event. */
export class UnreadableCalendar extends Error {}

const names = [
  'UID',
  'DTSTART',
  'DTEND',
  'DURATION',
  'RRULE',
  'RDATE',
  'EXDATE',
  'RECURRENCE-ID',
  'STATUS',
  'TRANSP',
  'X-MICROSOFT-CDO-BUSYSTATUS',
  'ATTENDEE',
  'FREEBUSY',
  'TZID',
  'TZOFFSETFROM',
  'TZOFFSETTO',
  'X-WR-TIMEZONE',
  'X-WR-CALNAME',
] as const;

export type PropertyName = (typeof names)[number];
export type Property = { parameters: string; value: string };
export type Component = {
  kind: string;
  properties: Partial<Record<PropertyName, Property[]>>;
  parts: Component[];
};

// Outlook leaves the colon of a zone like "(UTC-05:00) Eastern" unquoted.
const anyParameters = String.raw`;(?:"[^"\r\n]*"|[+-]\d\d:\d\d(?=[):])|[^":\r\n]){0,500}`;
const line = new RegExp(`^(BEGIN|END|${names.join('|')})(${anyParameters})?:(.*)`, 'gim');

export const allOf = ({ properties }: Component, name: PropertyName) => properties[name] ?? [];

export const textOf = (component: Component, name: PropertyName) =>
  allOf(component, name)[0]?.value ?? '';

export function zoneNameOf({ parameters }: Property) {
  const [, quoted, plain] = /;TZID=(?:"([^"]*)"|([^;]*))/i.exec(parameters) ?? [];
  return quoted ?? plain ?? '';
}

const newComponent = (kind: string): Component => ({ kind, properties: {}, parts: [] });

/** The calendar, with its events and zones as parts. Several calendars in one file become one. */
export async function readFile(text: string, budget: TimeBudget) {
  const calendar = newComponent('VCALENDAR');
  let open: Component[] = [];
  let isWhole = false;

  function begin(kind: string) {
    // An event that lacks its END is ended by the next one.
    if (kind === 'VEVENT') open = [];
    const component = newComponent(kind);
    (open.at(-1) ?? calendar).parts.push(component);
    open.push(component);
  }

  for (const match of text.replaceAll(/(\r\n?|\n)[ \t]/g, '').matchAll(line)) {
    await budget.step();
    const [, written = '', parameters = '', rest = ''] = match;
    const name = written.toUpperCase() as PropertyName | 'BEGIN' | 'END';
    const value = rest.trimEnd();
    if (name !== 'BEGIN' && name !== 'END') {
      ((open.at(-1) ?? calendar).properties[name] ??= []).push({ parameters, value });
      continue;
    }
    const kind = value.toUpperCase().replace(/(?<=^VCALENDAR).+/, '');
    // A note with raw line breaks can hold a line like "Begin: 7 pm".
    if (!/^(V[A-Z]+|STANDARD|DAYLIGHT)$/.test(kind)) continue;
    isWhole = name === 'END' && kind === 'VCALENDAR';
    if (kind === 'VCALENDAR') open = [];
    else if (name === 'BEGIN') begin(kind);
    else open.pop();
  }
  // Half a file would read as free time.
  if (!isWhole) throw new UnreadableCalendar('What came back is not a whole iCalendar file.');
  return calendar;
}
