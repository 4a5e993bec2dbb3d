import type { ReactNode } from 'react';
import { css } from '#panda/css';
import { Actions } from './actions.tsx';

type SectionHeadingProps = {
  eyebrow?: string;
  title: string;
  lead?: string;
  actions?: ReactNode;
};

const frame = css({
  display: 'flex',
  flexWrap: 'wrap',
  alignItems: 'end',
  gap: '7',
  mb: { base: '9', lg: '14' },
});

export function SectionHeading({ eyebrow, title, lead, actions }: SectionHeadingProps) {
  return (
    <div className={frame}>
      <div className={css({ flex: '1 1 28rem', maxW: 'prose' })}>
        {eyebrow && (
          <p className={css({ textStyle: 'eyebrow', color: 'accent', mb: '4' })}>{eyebrow}</p>
        )}
        <h2 className={css({ textStyle: 'h2' })}>{title}</h2>
        {lead && <p className={css({ textStyle: 'lead', color: 'fg.muted', mt: '5' })}>{lead}</p>}
      </div>
      {actions && (
        <Actions className={css({ w: { base: 'full', lg: 'auto' }, xl: { ml: 'auto' } })}>
          {actions}
        </Actions>
      )}
    </div>
  );
}
