import { ChevronDown } from 'lucide-react';
import { useId, type ComponentProps } from 'react';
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
  const id = useId();
  return (
    <div className={cx(css({ position: 'relative' }), className)}>
      <label htmlFor={id} className={labelStyle}>
        {label}
      </label>
      <select
        id={id}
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
      </select>
      <ChevronDown size={20} className={arrow} />
    </div>
  );
}
