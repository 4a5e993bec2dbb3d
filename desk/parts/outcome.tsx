import type { ReactNode } from 'react';
import type { DeskError } from '#machines/parts/desk-error.ts';
import { css } from '#panda/css';
import { errorLine } from './errors.ts';
import { takeFocus } from './page.tsx';

const line = css({
  display: 'block',
  order: 1,
  flexBasis: '100%',
  minW: '0',
  textStyle: 'small',
  overflowWrap: 'anywhere',
  '&:empty': { srOnly: true },
});

type OutcomeProps = { error?: DeskError; failure?: string; children?: ReactNode };

/** Says how a change ended. It is always on the page, so that screen readers announce new text. */
export const Outcome = ({ error, failure, children }: OutcomeProps) => (
  <output className={line}>
    {error && (
      <span className={css({ display: 'block', mt: '2', color: 'danger' })}>
        {failure} {errorLine(error)}
      </span>
    )}
    {children && <span className={css({ display: 'block', mt: '2' })}>{children}</span>}
  </output>
);

const banner = css({
  my: '5',
  px: '5',
  py: '3',
  bg: 'sand',
  borderRadius: 'control',
  outline: 'none',
  overflowWrap: 'anywhere',
  _first: { mt: '0' },
});

/** An outcome that takes the focus, since the control that led to it may have gone. */
export const FocusedOutcome = ({ children }: { children: ReactNode }) => (
  <p ref={takeFocus} tabIndex={-1} className={banner}>
    {children}
  </p>
);
