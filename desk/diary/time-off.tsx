import { X } from 'lucide-react';
import { useState } from 'react';
import type { Span } from '#domain/booking/hours.ts';
import { addDays } from '#domain/booking/typed-times.ts';
import type { HoursChange } from '#machines/desk-hours.ts';
import { css } from '#panda/css';
import type { HoursView } from '#server/calendar/owner-hours.ts';
import { TextField } from '#ui/field.tsx';
import { IconButton } from '#ui/icon-button.tsx';
import { useHours } from '#desk/flows/hours.ts';
import { Outcome } from '#desk/parts/outcome.tsx';
import { quiet } from '#desk/parts/styles.ts';
import { clock, day, dayAndClock, inZone } from '#desk/times.ts';
import { fieldRow } from './call.tsx';
import { HoursForm } from './hours-form.tsx';

/** Groups consecutive days into one holiday. */
function holidays(dates: string[]) {
  const sorted = dates.toSorted();
  const lasts = sorted.filter((date) => !dates.includes(addDays(date, 1)));
  return sorted
    .filter((date) => !dates.includes(addDays(date, -1)))
    .map((first, index) => {
      const last = lasts[index] ?? first;
      const text = first === last ? day(first) : `${day(first)} to ${day(last)}`;
      return { start: first, text, undo: { reopen: `${first} to ${last}` } };
    });
}

function blocked({ startsAt, endsAt }: Span) {
  const [from = '', to] = [startsAt, endsAt].map((at) => inZone(at).toFormat('yyyy-MM-dd HH:mm'));
  const end = day(startsAt) === day(endsAt) ? `–${clock(endsAt)}` : ` to ${dayAndClock(endsAt)}`;
  const text = `${day(startsAt)}, ${clock(startsAt)}${end}`;
  return { start: from, text, undo: { unblock: `${from} to ${to}` } };
}

const entry = css({
  display: 'flex',
  flexWrap: 'wrap',
  alignItems: 'center',
  mr: '-3',
  textStyle: 'small',
});

function Entry({ text, undo }: { text: string; undo: HoursChange }) {
  const { state, send } = useHours(`${text} was not reopened.`);
  const reopen = { type: 'reopen', change: undo } as const;
  return (
    <li className={entry}>
      <span className={css({ flex: '1' })}>{text}</span>
      <IconButton
        label={`Reopen ${text}`}
        aria-disabled={!state.can(reopen)}
        onClick={({ detail, currentTarget }) => {
          // The next entry slides under the pointer, where a second click would reopen it too.
          if (detail < 2) send(reopen);
          currentTarget.closest('ul')?.focus();
        }}
      >
        <X size={18} aria-hidden />
      </IconButton>
      <Outcome error={state.context.error} />
    </li>
  );
}

const blank = { first: '', last: '', from: '', to: '' };

type Times = typeof blank;

function changeOf({ first, last, from, to }: Times): HoursChange {
  if (!from && !to) return { close: `${first} to ${last || first}` };
  return { block: `${first} ${from || '00:00'} to ${last || first} ${to || '23:59'}` };
}

/** Times across several days close one continuous period, not the same hours on each day. */
function describeClosing({ first, last, from, to }: Times) {
  if (!first || (last && last < first)) return '';
  const isOneDay = !last || last === first;
  if (!from && !to)
    return `This closes ${isOneDay ? `all of ${day(first)}` : `every day from ${day(first)} to ${day(last)}`}.`;
  const [start, end] = [from || '00:00', to || 'midnight'];
  return isOneDay
    ? `This closes ${day(first)} from ${start} until ${end}.`
    : `This closes everything from ${day(first)} at ${start} until ${day(last)} at ${end}, including the days between. For the same hours on each day, add the days one by one.`;
}

function Fields() {
  const [times, setTimes] = useState(blank);
  const field = (name: keyof Times) => ({
    name,
    value: times[name],
    onValueChange: (value: string) => setTimes({ ...times, [name]: value }),
  });
  return (
    <>
      <div className={fieldRow}>
        <TextField type="date" label="First day" {...field('first')} />
        <TextField type="date" label="Last day" optional="(optional)" {...field('last')} />
        <TextField type="time" label="From" optional="(optional)" {...field('from')} />
        <TextField type="time" label="Until" optional="(optional)" {...field('to')} />
      </div>
      <output className={css({ display: 'block', mb: '3', fontWeight: 'semibold' })}>
        {describeClosing(times)}
      </output>
    </>
  );
}

export function TimeOff({ closedDates, blocks, collisions }: HoursView) {
  const flow = useHours('Your time off was not saved.');
  const entries = [...holidays(closedDates), ...blocks.map(blocked)].toSorted((one, other) =>
    one.start.localeCompare(other.start),
  );
  return (
    <>
      {entries.length === 0 && <p className={quiet}>No closed dates or blocked times are ahead.</p>}
      <ul tabIndex={-1} className={css({ mb: '4', outline: 'none' })}>
        {entries.map(({ text, undo }) => (
          <Entry key={text} text={text} undo={undo} />
        ))}
      </ul>
      <HoursForm
        {...flow}
        collisions={collisions}
        label="Add time off"
        question="Nobody can book then. Leave the times blank to close whole days."
        yes="Close this time"
        no="Never mind"
        error={flow.state.context.error}
        changeOf={(fields) => changeOf({ ...blank, ...Object.fromEntries(fields) })}
      >
        <Fields />
      </HoursForm>
    </>
  );
}
