// By name, since the namespace would put its unused parts in a page's first load.
import {
  RadioGroupItem,
  RadioGroupItemHiddenInput,
  RadioGroupItemText,
  RadioGroupRoot,
} from '@ark-ui/react/radio-group';
import { useId, type ReactNode } from 'react';
import { css, cx } from '#panda/css';
import { FieldError, labelStyle } from './field.tsx';

type RadioGroupProps = {
  label: string;
  name: string;
  value: string;
  error?: string;
  /** Stands at the end of the label's line, and describes the group. */
  note?: ReactNode;
  /** Stands between the label and the options. */
  lead?: ReactNode;
  /** Ignores presses without disabling anything, which would drop the keyboard's focus. */
  locked?: boolean;
  /** Sets the columns. */
  className: string;
  onValueChange: (value: string) => void;
  children: ReactNode;
};

export function RadioGroup(props: RadioGroupProps) {
  const { label, name, value, error, note, lead, locked, className, onValueChange } = props;
  const id = useId();
  return (
    <div>
      <div className={css({ sm: { display: 'flex' } })}>
        <span id={`${id}label`} className={labelStyle}>
          {label}
        </span>
        {note && (
          <div id={`${id}note`} className={css({ sm: { flex: '1', textAlign: 'right' } })}>
            {note}
          </div>
        )}
      </div>
      {lead}
      <RadioGroupRoot
        required
        name={name}
        value={value || null}
        ids={{ label: `${id}label` }}
        onValueChange={(details) => onValueChange(details.value ?? '')}
        onClickCapture={(event) => locked && event.preventDefault()}
        // The group takes an error's focus, since its first option may be disabled.
        tabIndex={error ? -1 : undefined}
        aria-invalid={error ? true : undefined}
        aria-describedby={note ? `${id}note ${id}error` : `${id}error`}
        className={cx(css({ display: 'grid', gap: '2', borderRadius: 'control' }), className)}
      >
        {props.children}
      </RadioGroupRoot>
      <FieldError id={id}>{error}</FieldError>
    </div>
  );
}

const tile = css({
  position: 'relative',
  display: 'grid',
  placeItems: 'center',
  h: '12',
  fontSize: 'sm',
  fontWeight: 'medium',
  lineHeight: 1.2,
  textAlign: 'center',
  whiteSpace: 'nowrap',
  border: '1px solid {colors.border.control}',
  borderRadius: 'control',
  cursor: 'pointer',
  transition: 'background-color 0.15s, border-color 0.15s',
  '&[data-state=unchecked]:not([data-disabled]):hover': { bg: 'wash', borderColor: 'fg' },
  '&[data-state=checked]': {
    bg: 'action',
    color: 'action.fg',
    borderColor: 'action',
    '@media (forced-colors: active)': { border: '4px solid Highlight' },
  },
  '&[data-disabled]': {
    color: 'fg.muted',
    bg: 'paper',
    border: '1px dashed {colors.border}',
    cursor: 'not-allowed',
  },
  '&[data-focus-visible]': { outline: '3px solid {colors.focus}', outlineOffset: '2px' },
});

type RadioTileProps = { value: string; disabled?: boolean; children: ReactNode };

export function RadioTile({ children, ...props }: RadioTileProps) {
  return (
    <RadioGroupItem className={tile} {...props}>
      <RadioGroupItemText>{children}</RadioGroupItemText>
      <RadioGroupItemHiddenInput />
    </RadioGroupItem>
  );
}
