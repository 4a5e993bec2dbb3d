import { createLink } from '@tanstack/react-router';
import type { ComponentProps } from 'react';
import { cx } from '#panda/css';
import { button, type ButtonVariantProps } from '#panda/recipes';

export type ButtonProps = ComponentProps<'button'> & ButtonVariantProps;

export function Button({ variant, size, className, ...props }: ButtonProps) {
  return <button type="button" className={cx(button({ variant, size }), className)} {...props} />;
}

/** For what the router does not handle: downloads, mail, phone and other sites. */
export function ButtonAnchor({
  variant,
  size,
  className,
  children,
  ...props
}: ComponentProps<'a'> & ButtonVariantProps) {
  return (
    <a className={cx(button({ variant, size }), className)} {...props}>
      {children}
    </a>
  );
}

export const ButtonLink = createLink(ButtonAnchor);
