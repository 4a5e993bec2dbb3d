import type { ComponentProps } from 'react';
import { cx } from '#panda/css';
import { iconButton } from '#panda/recipes';

type IconButtonProps = ComponentProps<'button'> & { label: string };

/** `label` names the button, and `Tooltips` shows it on hover and focus. */
export function IconButton({ label, className, ...props }: IconButtonProps) {
  return (
    <button
      type="button"
      aria-label={label}
      data-tooltip={label}
      className={cx(iconButton(), className)}
      {...props}
    />
  );
}
