import type { ComponentProps } from 'react';
import { brand, contactLinks } from '#content/brand.ts';
import { formCopy } from '#content/forms.ts';
import type { Ending } from '#domain/forms/attempt.ts';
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
export function ErrorMessage({ children, ...props }: ComponentProps<'div'>) {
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

type Reasons = Partial<Record<Ending['kind'], string>>;

/** Says why the last request did not go through, if it did not. `reasons` are the form's own words. */
export function SendError({ ending, reasons }: { ending?: Ending; reasons?: Reasons }) {
  if (!ending || ending.kind === 'accepted') return null;
  const worded: Reasons = { 'no reply': formCopy.noReply, ...reasons };
  const reason = ending.kind === 'refused' ? ending.message : worded[ending.kind];
  return (
    <ErrorMessage role="alert">
      {`${(reason ?? formCopy.unreachable).replace(/\.?$/, '.')} ${formCopy.answersKept}`}
    </ErrorMessage>
  );
}
