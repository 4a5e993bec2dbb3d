import { useMemo, useState } from 'react';
import { timeCopy as copy } from '#content/booking.ts';
import { earliestDate, isDate, slotIn } from '#domain/booking-calendar.ts';
import { openSlots, type Openings } from '#domain/booking-openings.ts';
import { bookingSettings } from '#domain/booking-settings.ts';
import type { Answers } from '#machines/booking.ts';
import { css, cx } from '#panda/css';
import { link } from '#panda/recipes';
import { RadioGroup, RadioTile } from '#ui/radio-group.tsx';
import { Select } from '#ui/select.tsx';
import { shortDate, zoneGroups } from './wording.ts';

export type SlotsProps = {
  answers: Answers;
  error?: string;
  /** Missing from the prerendered page, which holds the slots' places. */
  view?: { zone: string; openings: Openings };
  locked: boolean;
  onChange: (edit: Partial<Answers>) => void;
};

/** Until a date is picked, the times are those of the first date on offer. */
function slotsFor(answers: Answers, { zone, openings }: NonNullable<SlotsProps['view']>) {
  const picked = isDate(answers.selectedDate);
  const date = picked ? answers.selectedDate : earliestDate(openings.now);
  const open = picked ? openSlots(date, answers, openings) : bookingSettings.slots;

  function otherDay(localDate: string) {
    if (localDate === date) return undefined;
    if (picked) return shortDate(localDate);
    return localDate < date ? copy.dayBefore : copy.dayAfter;
  }

  return bookingSettings.slots.map((value) => {
    const local = slotIn(zone, date, value);
    const taken = !open.includes(value);
    return { ...local, value, taken, note: taken ? copy.taken : otherDay(local.localDate) };
  });
}

const zoneLine = css({
  h: '6',
  mb: '1',
  mt: { base: '-1', sm: '0' },
  fontSize: { base: 'xs', lg: 'sm' },
  lineHeight: 1.4,
  color: 'fg.muted',
  whiteSpace: 'nowrap',
});

export function Slots({ answers, error, view, locked, onChange }: SlotsProps) {
  const [changingZone, setChangingZone] = useState(false);
  const slots = view && slotsFor(answers, view);
  const chosen = slots?.find(({ value, taken }) => value === answers.selectedTimeFinnish && !taken);
  const zone = view?.zone;
  const zones = useMemo(() => changingZone && zone && zoneGroups(zone), [changingZone, zone]);

  return (
    <RadioGroup
      label={copy.time}
      name="selectedTimeFinnish"
      value={chosen?.value ?? ''}
      error={error}
      locked={locked}
      onValueChange={(selectedTimeFinnish) => onChange({ selectedTimeFinnish })}
      className={css({ gridTemplateColumns: 'repeat(3, minmax(0, 1fr))' })}
      note={
        <div className={zoneLine}>
          {slots && (
            <p>
              {(chosen ?? slots[0])?.timezoneDisplay} ·{' '}
              <button
                type="button"
                aria-expanded={changingZone}
                aria-label={copy.changeZoneName}
                className={cx(link(), css({ py: '1', my: '-1', color: 'fg' }))}
                onClick={() => setChangingZone(!changingZone)}
              >
                {copy.changeZone}
              </button>
            </p>
          )}
        </div>
      }
      lead={
        zones && (
          <Select
            label={copy.zone}
            groups={zones}
            value={zone}
            onValueChange={(timezone) => onChange({ timezone })}
            className={css({ mt: '1', mb: '4' })}
          />
        )
      }
    >
      {slots
        ? slots.map(({ value, selectedTime, taken, note }) => (
            <RadioTile key={value} value={value} disabled={taken}>
              <span className={cx(taken && css({ textDecoration: 'line-through' }))}>
                {selectedTime}
              </span>
              {note && (
                <span
                  className={css({ display: 'block', fontSize: '0.75rem', fontWeight: 'normal' })}
                >
                  {' '}
                  {note}
                </span>
              )}
            </RadioTile>
          ))
        : bookingSettings.slots.map((value) => (
            <RadioTile key={`${value} unknown`} value={value} disabled>
              {copy.unknownTime}
            </RadioTile>
          ))}
    </RadioGroup>
  );
}
