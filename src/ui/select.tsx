// By name, as in field.tsx: the namespace would put its unused parts in a page's first load.
import { FieldLabel, FieldRoot, FieldSelect } from '@ark-ui/react/field';
import { ChevronDown } from 'lucide-react';
import type { ComponentProps } from 'react';
import { css, cx } from '#panda/css';
import { controlStyle, labelStyle } from './field.tsx';

export type OptionGroup = { label: string; options: { value: string; label: string }[] };

type SelectProps = ComponentProps<'select'> & {
  label: string;
  groups: OptionGroup[];
  onValueChange: (value: string) => void;
};

const arrow = css({ position: 'absolute', right: '3.5', bottom: '4', pointerEvents: 'none' });

/** A native select, which works best for hundreds of options on a phone. */
export function Select({ label, groups, onValueChange, className, ...props }: SelectProps) {
  return (
    <FieldRoot className={cx(css({ position: 'relative' }), className)}>
      <FieldLabel className={labelStyle}>{label}</FieldLabel>
      <FieldSelect
        className={cx(
          controlStyle,
          css({ appearance: 'none', pr: '11', textOverflow: 'ellipsis' }),
        )}
        onChange={(event) => onValueChange(event.target.value)}
        {...props}
      >
        {groups.map((group) => (
          <optgroup key={group.label} label={group.label}>
            {group.options.map((option) => (
              <option key={option.value} value={option.value}>
                {option.label}
              </option>
            ))}
          </optgroup>
        ))}
      </FieldSelect>
      <ChevronDown size={20} className={arrow} />
    </FieldRoot>
  );
}
