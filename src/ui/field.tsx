// The parts are imported by name, since the `Field` namespace would put them all in every form page.
import {
  FieldErrorText,
  FieldHelperText,
  FieldInput,
  FieldLabel,
  FieldRoot,
  useFieldContext,
} from '@ark-ui/react/field';
import { useHydrated } from '@tanstack/react-router';
import type { ChangeEvent, ComponentProps, ReactNode } from 'react';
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

export const errorStyle = css({ display: 'block', mt: '1.5', textStyle: 'small', color: 'danger' });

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

function Frame({
  label,
  optional,
  hint,
  note,
  error,
  className,
  children,
}: Omit<FieldProps, 'onValueChange'> & { className?: string; children: ReactNode }) {
  return (
    <FieldRoot required={!optional} invalid={Boolean(error)} className={className}>
      <FieldLabel className={labelStyle}>
        {label}
        {optional && (
          <span className={css({ fontWeight: 'normal', color: 'fg.muted' })}> {optional}</span>
        )}
      </FieldLabel>
      {children}
      <FieldErrorText className={errorStyle}>{error}</FieldErrorText>
      {(hint || note) && (
        <FieldHelperText
          className={css({ display: 'block', mt: '1.5', textStyle: 'small', color: 'fg.muted' })}
        >
          {note && (
            <span className={noteStyle}>
              {note.lead} <bdi className={css({ fontWeight: 'semibold' })}>{note.text}</bdi>
            </span>
          )}
          {hint}
        </FieldHelperText>
      )}
    </FieldRoot>
  );
}

function split<Props extends FieldProps & { className?: string }>(props: Props) {
  const { label, optional, hint, note, error, className, onValueChange, ...control } = props;
  const onChange = (event: ChangeEvent<{ value: string }>) => onValueChange(event.target.value);
  return [
    { label, optional, hint, note, error, className },
    { dir: 'auto', ...control, onChange },
  ] as const;
}

export function TextField(props: FieldProps & ComponentProps<'input'>) {
  const [frame, control] = split(props);
  // Back restores no field that is marked `off`, and with no scripts there is no draft either.
  const autoComplete =
    useHydrated() || props.autoComplete !== 'off' ? props.autoComplete : undefined;
  return (
    <Frame {...frame}>
      <FieldInput className={controlStyle} {...control} autoComplete={autoComplete} />
    </Frame>
  );
}

/** Ark's textarea includes auto-resize code, which would exceed the form pages' size budget. */
const PlainTextarea = (props: ComponentProps<'textarea'>) => (
  <textarea {...useFieldContext().getTextareaProps()} {...props} />
);

export function TextArea(props: FieldProps & ComponentProps<'textarea'>) {
  const [frame, control] = split(props);
  return (
    <Frame {...frame}>
      <PlainTextarea
        rows={4}
        className={cx(controlStyle, css({ resize: 'vertical' }))}
        {...control}
      />
    </Frame>
  );
}
