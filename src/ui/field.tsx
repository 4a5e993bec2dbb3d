// Ark's Field would add 3 kB to each form page, for the same few attributes.
import { useHydrated } from '@tanstack/react-router';
import { useId, type ChangeEvent, type ComponentProps, type ReactNode } from 'react';
import { css, cx } from '#panda/css';

export const controlStyle = css({
  display: 'block',
  w: 'full',
  minH: 'control',
  px: '3.5',
  py: '2.5',
  bg: 'surface',
  border: '1px solid {colors.border.control}',
  borderRadius: 'control',
  scrollMarginTop: '8',
  _hover: { borderColor: 'fg' },
  _focusVisible: { outlineOffset: '0' },
  '&:is([readonly], :disabled)': {
    bg: 'wash',
    color: 'fg.muted',
    borderColor: 'border',
    cursor: 'default',
  },
  '&[aria-invalid=true]': { borderColor: 'danger', boxShadow: 'inset 0 0 0 1px {colors.danger}' },
});

export const labelStyle = css({ display: 'block', mb: '1.5', textStyle: 'label' });

/** The control with this `id` names it in `aria-describedby`, as `${id}error`. */
export const FieldError = ({ id, children }: { id: string; children?: string }) => (
  <div id={`${id}error`} aria-live="polite">
    {children && (
      <p className={css({ mt: '1.5', textStyle: 'small', color: 'danger' })}>{children}</p>
    )}
  </div>
);

const noteStyle = css({ display: 'block', mb: '1.5', color: 'fg', overflowWrap: 'anywhere' });

type FieldProps = {
  label: string;
  /** Shown after the label, and makes the field optional. */
  optional?: string;
  hint?: ReactNode;
  /** Shows the visitor how their answer will be read. */
  note?: { lead: string; text: string };
  error?: string;
  onValueChange: (value: string) => void;
};

/** Gives the attributes of a control, and `frame` to put its label and messages around it. */
function useField<Props extends FieldProps & { className?: string }>(props: Props) {
  const { label, optional, hint, note, error, className, onValueChange, ...rest } = props;
  const id = useId();
  const hasHelp = Boolean(hint || note);
  const control = {
    id,
    dir: 'auto',
    required: !optional,
    'aria-invalid': error ? true : undefined,
    'aria-describedby': hasHelp ? `${id}error ${id}help` : `${id}error`,
    onChange: (event: ChangeEvent<{ value: string }>) => onValueChange(event.target.value),
    ...rest,
  };
  const frame = (input: ReactNode) => (
    <div className={className}>
      <label htmlFor={control.id} className={labelStyle}>
        {label}
        {optional && (
          <span className={css({ fontWeight: 'normal', color: 'fg.muted' })}> {optional}</span>
        )}
      </label>
      {input}
      <FieldError id={id}>{error}</FieldError>
      {hasHelp && (
        <p id={`${id}help`} className={css({ mt: '1.5', textStyle: 'small', color: 'fg.muted' })}>
          {note && (
            <span className={noteStyle}>
              {note.lead} <bdi className={css({ fontWeight: 'semibold' })}>{note.text}</bdi>
            </span>
          )}
          {hint}
        </p>
      )}
    </div>
  );
  return { control, frame };
}

export function TextField(props: FieldProps & ComponentProps<'input'>) {
  const { control, frame } = useField(props);
  // Back restores no field that is marked `off`, and with no scripts there is no draft either.
  const autoComplete =
    useHydrated() || props.autoComplete !== 'off' ? props.autoComplete : undefined;
  return frame(<input className={controlStyle} {...control} autoComplete={autoComplete} />);
}

export function TextArea(props: FieldProps & ComponentProps<'textarea'>) {
  const { control, frame } = useField(props);
  return frame(
    <textarea rows={4} className={cx(controlStyle, css({ resize: 'vertical' }))} {...control} />,
  );
}
