import type { ReactNode } from 'react';
import { css, cx } from '#panda/css';
import { column } from '#panda/recipes';
import { Actions } from './actions.tsx';

type ClosingCallProps = {
  eyebrow?: string;
  title: string;
  lead?: string;
  /** A round picture from `art()`. Its top half shows at the foot of the section. */
  art?: string;
  children: ReactNode;
};

const band = css({
  overflow: 'clip',
  py: 'section',
  textAlign: 'center',
  bg: 'radial-gradient(52rem 30rem at 50% 100%, {colors.brightAura}, {colors.dusk} 80%)',
});

const rising = css({
  w: 'min(88vw, 36rem)',
  aspectRatio: '2',
  objectFit: 'cover',
  objectPosition: 'top',
  mx: 'auto',
  mt: '14',
  mb: 'calc(-1 * {spacing.section})',
});

export function ClosingCall({ eyebrow, title, lead, art, children }: ClosingCallProps) {
  return (
    <section data-tone="dark" className={band}>
      <div className={cx(column(), css({ maxW: '46rem' }))}>
        {eyebrow && (
          <p className={css({ textStyle: 'eyebrow', color: 'accent', mb: '4' })}>{eyebrow}</p>
        )}
        <h2 className={css({ textStyle: 'h2' })}>{title}</h2>
        {lead && <p className={css({ textStyle: 'lead', color: 'fg.muted', mt: '5' })}>{lead}</p>}
        <Actions className={css({ justifyContent: 'center', mt: '8' })}>{children}</Actions>
      </div>
      {art && <img src={art} alt="" loading="lazy" className={rising} />}
    </section>
  );
}
