import { Checkbox as ArkCheckbox } from '@ark-ui/react/checkbox';
import { Check } from 'lucide-react';
import { useId } from 'react';
import { css } from '#panda/css';
import { FieldError } from './field.tsx';

type CheckboxProps = {
  label: string;
  name: string;
  checked: boolean;
  readOnly: boolean;
  error?: string;
  optional?: boolean;
  onCheckedChange: (checked: boolean) => void;
};

const box = css({
  display: 'grid',
  placeItems: 'center',
  flexShrink: 0,
  w: '6',
  h: '6',
  bg: 'surface',
  color: 'action.fg',
  border: '2px solid {colors.border.control}',
  borderRadius: 'sm',
  _checked: { bg: 'action', borderColor: 'action' },
  _invalid: { borderColor: 'danger' },
  _focusVisible: { outline: '3px solid {colors.focus}', outlineOffset: '2px' },
});

export function Checkbox({ label, error, optional, onCheckedChange, ...props }: CheckboxProps) {
  const id = useId();
  return (
    <div>
      <ArkCheckbox.Root
        {...props}
        required={!optional}
        invalid={Boolean(error)}
        onCheckedChange={({ checked }) => onCheckedChange(checked === true)}
        className={css({ position: 'relative', display: 'flex', gap: '3', cursor: 'pointer' })}
      >
        <ArkCheckbox.Control className={box}>
          <ArkCheckbox.Indicator>
            <Check size={16} strokeWidth={3} />
          </ArkCheckbox.Indicator>
        </ArkCheckbox.Control>
        <ArkCheckbox.Label className={css({ fontWeight: 'semibold', lineHeight: 1.4 })}>
          {label}
        </ArkCheckbox.Label>
        <ArkCheckbox.HiddenInput aria-describedby={`${id}error`} />
      </ArkCheckbox.Root>
      <FieldError id={id}>{error}</FieldError>
    </div>
  );
}
