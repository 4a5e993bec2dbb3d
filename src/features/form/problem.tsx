import type { ComponentProps } from 'react';
import { brand, contactLinks } from '#content/brand.ts';
import { formCopy } from '#content/forms.ts';
import { css } from '#panda/css';
import { link } from '#panda/recipes';

const box = css({
  p: '4',
  textStyle: 'small',
  bg: 'wash',
  borderLeft: '4px solid {colors.danger}',
  borderRadius: 'sm',
});

/** Says why a form cannot be sent, and offers email and phone instead. */
export function Problem({ children, ...props }: ComponentProps<'div'>) {
  return (
    <div className={box} {...props}>
      <p className={css({ fontWeight: 'semibold' })}>{children}</p>
      <p>
        {formCopy.reachUs.lead}{' '}
        <a className={link()} href={contactLinks.email}>
          {brand.email}
        </a>{' '}
        {formCopy.reachUs.or}{' '}
        <a className={link()} href={contactLinks.phone}>
          {brand.phone.replaceAll(' ', '\u00a0')}
        </a>
        .
      </p>
    </div>
  );
}

/** After a failed send. With no `reason`, the server could not be reached. */
export const SendProblem = ({ reason = formCopy.unreachable }: { reason?: string }) => (
  <Problem role="alert">
    {reason.replace(/\.?$/, '.')} {formCopy.answersKept}
  </Problem>
);
