import { CalendarDays, ChevronDown } from 'lucide-react';
import { useId, useState, type MouseEvent } from 'react';
import { css, cx } from '#panda/css';
import type { CalendarProps } from './calendar.tsx';
import { controlStyle, FieldError, labelStyle } from './field.tsx';
import { useDeferred } from './use-deferred.ts';

type DatePickerProps = {
  label: string;
  /** The chosen date in words, or an invitation to choose one. */
  text: string;
  error?: string;
  /** Missing until the browser knows what day it is. */
  calendar?: Omit<CalendarProps, 'id' | 'triggerId' | 'onClose'>;
  onOpen: () => void;
};

/** WebKit focuses a label's button after pressing it, which would take focus out of the calendar. */
function pressOnly(event: MouseEvent<HTMLLabelElement>) {
  event.preventDefault();
  event.currentTarget.control?.click();
}

/**
 * Ark's date picker is a quarter of the page's weight, so it loads late. The button is ours and is
 * never swapped, so that it cannot lose focus when the calendar arrives.
 */
export function DatePicker({ label, text, error, calendar, onOpen }: DatePickerProps) {
  const id = useId();
  const [open, setOpen] = useState(false);
  const loaded = useDeferred(() => import('./calendar.tsx'), open);

  function show() {
    setOpen(true);
    onOpen();
  }

  return (
    <div>
      {/* oxlint-disable-next-line jsx-a11y/click-events-have-key-events, jsx-a11y/no-noninteractive-element-interactions -- the keyboard uses the button */}
      <label htmlFor={id} className={labelStyle} onClick={pressOnly}>
        {label}
      </label>
      <div className={css({ position: 'relative' })}>
        <button
          id={id}
          type="button"
          // oxlint-disable-next-line jsx-a11y/prefer-tag-over-role -- a select cannot open a calendar
          role="combobox"
          aria-haspopup="dialog"
          aria-expanded={open}
          aria-controls={`${id}calendar`}
          aria-required
          aria-invalid={error ? true : undefined}
          aria-describedby={`${id}error`}
          className={controlStyle}
          onClick={() => (open && loaded ? setOpen(false) : show())}
          // Ark hands focus back without scrolling, and on a short screen the button has left the view.
          onFocus={({ currentTarget: button }) => {
            if (button.matches(':focus-visible')) button.scrollIntoView({ block: 'nearest' });
          }}
          onKeyDown={(event) => {
            if (event.key !== 'ArrowDown') return;
            event.preventDefault();
            show();
          }}
        >
          <span className={css({ display: 'flex', alignItems: 'center', gap: '2.5' })}>
            <CalendarDays size={20} />
            <span
              className={cx(
                css({
                  flex: '1',
                  textAlign: 'left',
                  fontSize: { base: 'sm', sm: '1rem' },
                  lineHeight: 1,
                }),
                !calendar?.value && css({ color: 'fg.muted' }),
              )}
            >
              {text}
            </span>
            <ChevronDown size={20} className={css({ hideBelow: 'sm' })} />
          </span>
        </button>
        {open && loaded && calendar && (
          <loaded.Calendar
            // The server's clock may move the first date while the calendar is open.
            key={calendar.min}
            {...calendar}
            id={`${id}calendar`}
            triggerId={id}
            onClose={() => setOpen(false)}
          />
        )}
      </div>
      <FieldError id={id}>{error}</FieldError>
    </div>
  );
}
