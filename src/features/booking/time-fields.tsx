import { Link } from '@tanstack/react-router';
import { timeCopy as copy } from '#content/booking.ts';
import type { Errors } from '#domain/attempt.ts';
import { earliestDate, isDate, latestDate, today } from '#domain/booking-calendar.ts';
import { dateFault } from '#domain/booking-openings.ts';
import type { Answers } from '#machines/booking.ts';
import { css } from '#panda/css';
import { link } from '#panda/recipes';
import { DatePicker } from '#ui/date-picker.tsx';
import { RadioGroup, RadioTile } from '#ui/radio-group.tsx';
import { Slots, type SlotsProps } from './slots.tsx';
import { fullDate } from './wording.ts';

type TimeFieldsProps = Omit<SlotsProps, 'error'> & {
  errors: Errors<Answers>;
  onOpenCalendar: () => void;
};

export function TimeFields({ errors, onOpenCalendar, ...shared }: TimeFieldsProps) {
  const { answers, view, locked, onChange } = shared;
  const date = isDate(answers.selectedDate) ? answers.selectedDate : '';
  return (
    <>
      <DatePicker
        label={copy.date}
        text={date ? fullDate(date) : copy.noDate}
        error={errors.selectedDate}
        onOpen={onOpenCalendar}
        calendar={
          view && {
            value: date,
            today: today(view.openings.now),
            min: earliestDate(view.openings.now),
            max: latestDate(view.openings.now),
            isUnavailable: (day) => Boolean(dateFault(day, answers, view.openings)),
            labels: copy.calendar,
            note: copy.calendarNote,
            onValueChange: (selectedDate) => onChange({ selectedDate }),
          }
        }
      />
      <Slots {...shared} error={errors.selectedTimeFinnish ?? errors.timezone} />
      <RadioGroup
        label={copy.callType}
        name="callType"
        value={answers.callType}
        error={errors.callType}
        locked={locked}
        onValueChange={(callType) => onChange({ callType })}
        className={css({ gridTemplateColumns: '1fr 1fr' })}
      >
        {copy.callTypes.map(({ value, label, icon: Icon }) => (
          <RadioTile key={value} value={value}>
            <span className={css({ display: 'flex', alignItems: 'center', gap: '2' })}>
              <Icon size={18} />
              {label}
            </span>
          </RadioTile>
        ))}
      </RadioGroup>
      <p className={css({ textStyle: 'small', color: 'fg.muted' })}>
        {copy.noneWork.question}{' '}
        <Link to="/contact" className={link()}>
          {copy.noneWork.link}
        </Link>
      </p>
    </>
  );
}
