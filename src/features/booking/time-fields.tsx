import { Link } from '@tanstack/react-router';
import { memo } from 'react';
import { timeCopy as copy } from '#content/booking.ts';
import type { Errors } from '#domain/forms/attempt.ts';
import type { Answers } from '#machines/booking.ts';
import { css } from '#panda/css';
import { link } from '#panda/recipes';
import { DatePicker } from '#ui/date-picker.tsx';
import { RadioGroup, RadioTile } from '#ui/radio-group.tsx';
import { Slots, type SlotsProps } from './slots.tsx';
import { fullDate } from './wording.ts';

type TimeFieldsProps = Omit<SlotsProps, 'error'> & {
  /** Left out when a call is only being moved. */
  callType?: string;
  errors: Errors<Answers>;
  onOpenCalendar: () => void;
};

export const TimeFields = memo(function TimeFields(props: TimeFieldsProps) {
  const { callType, schedule, locked, onChange, onOpenCalendar } = props;
  const errors = { ...props.errors, ...schedule?.choiceErrors };
  const date = schedule?.calendar.value;
  return (
    <>
      <fieldset disabled={locked}>
        <DatePicker
          label={copy.date}
          text={date ? fullDate(date) : copy.noDate}
          error={errors.selectedDate}
          onOpen={onOpenCalendar}
          calendar={
            schedule && {
              ...schedule.calendar,
              labels: copy.calendar,
              note: copy.calendarNote,
              onValueChange: (selectedDate) => onChange({ selectedDate }),
            }
          }
        />
      </fieldset>
      <Slots
        schedule={schedule}
        locked={locked}
        onChange={onChange}
        error={errors.selectedTimeFinnish ?? errors.timezone}
      />
      {callType !== undefined && (
        <RadioGroup
          label={copy.callType}
          name="callType"
          value={callType}
          error={errors.callType}
          locked={locked}
          onValueChange={(value) => onChange({ callType: value })}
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
      )}
      <p className={css({ textStyle: 'small', color: 'fg.muted' })}>
        {copy.noneWork.question}{' '}
        <Link to="/contact" className={link()}>
          {copy.noneWork.link}
        </Link>
      </p>
    </>
  );
});
