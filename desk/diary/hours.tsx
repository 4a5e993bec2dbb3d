import { Info } from 'luxon';
import type { ReactNode } from 'react';
import { weekdays } from '#domain/booking/hours.ts';
import { css, cx } from '#panda/css';
import { card } from '#panda/recipes';
import type { HoursView } from '#server/calendar/owner-hours.ts';
import { useHours } from '#desk/flows/hours.ts';
import { PlainField } from '#desk/parts/plain-field.tsx';
import { quiet, subheading } from '#desk/parts/styles.ts';
import { Tag } from '#desk/parts/tag.tsx';
import { dayAndClock } from '#desk/times.ts';
import { HoursForm } from './hours-form.tsx';
import { TimeOff } from './time-off.tsx';

const dayNames = Info.weekdays('long', { locale: 'en-US' });

const Card = ({ title, children }: { title: string; children: ReactNode }) => (
  <section className={cx(card(), css({ mb: '4' }))}>
    <h2 className={subheading}>{title}</h2>
    {children}
  </section>
);

const line = css({
  display: 'flex',
  justifyContent: 'space-between',
  gap: '4',
  py: '1',
  textStyle: 'small',
  '& dd': { textAlign: 'right' },
});

/** Only what was edited is sent, so that it undoes nothing that another desk has saved meanwhile. */
function editedHours(_: FormData, form: HTMLFormElement) {
  const inputs = [...form.querySelectorAll('input')];
  const edited = inputs.filter(({ value, defaultValue }) => value !== defaultValue);
  const { notice, ...weekly } = Object.fromEntries(edited.map(({ name, value }) => [name, value]));
  return { weekly, noticeDays: notice && /^\s*\d+\s*$/.test(notice) ? Number(notice) : notice };
}

function Weekly({ weekly, noticeDays, collisions }: HoursView) {
  const flow = useHours('Your hours were not saved.');
  const { error } = flow.state.context;
  const errors = error?.fields ?? {};
  const lines = [
    ...weekdays.map((day, index) => [dayNames[index], weekly[day].replaceAll('-', '–')]),
    ['Notice', noticeDays === 1 ? '1 day' : `${noticeDays} days`],
  ];
  return (
    <>
      <dl className={css({ mb: '4' })}>
        {lines.map(([label, value]) => (
          <div key={label} className={line}>
            <dt className={quiet}>{label}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
      <HoursForm
        {...flow}
        collisions={collisions}
        label="Edit hours"
        question="The site follows at once. Write a day like “9:00-12:00, 17:00-20:00” or “closed”."
        yes="Save hours"
        no="Leave them"
        changeOf={editedHours}
        error={error?.fields ? undefined : error}
      >
        <div className={css({ display: 'grid', gap: '3', mb: '4' })}>
          {weekdays.map((day, index) => (
            <PlainField
              key={day}
              name={day}
              label={dayNames[index] ?? day}
              defaultValue={weekly[day]}
              error={errors[day]}
            />
          ))}
          <PlainField
            name="notice"
            label="Days of notice"
            inputMode="numeric"
            defaultValue={noticeDays}
            error={errors.noticeDays}
          />
        </div>
      </HoursForm>
    </>
  );
}

function Calendars({ calendars }: HoursView) {
  if (calendars.length === 0)
    return (
      <p className={quiet}>Set BUSY_CALENDAR_URLS, and nobody can book over your own events.</p>
    );
  return (
    <ul className={css({ display: 'grid', gap: '3', textStyle: 'small' })}>
      {calendars.map(({ name, readAt, error, warning }) => (
        <li key={name}>
          {name} {error && <Tag tone="bad">Cannot be read</Tag>}
          {!error && warning && <Tag tone="bad">Partly read</Tag>}
          <p className={quiet}>
            {readAt ? `Last read ${dayAndClock(readAt)}.` : 'Not read yet.'} {error} {warning}
          </p>
        </li>
      ))}
    </ul>
  );
}

export const Hours = (view: HoursView) => (
  <>
    <Card title="Your hours">
      <Weekly {...view} />
    </Card>
    <Card title="Time off">
      <TimeOff {...view} />
    </Card>
    <Card title="Busy calendars">
      <Calendars {...view} />
    </Card>
  </>
);
