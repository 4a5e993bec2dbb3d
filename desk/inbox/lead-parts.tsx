import type { ReactNode } from 'react';
import { css } from '#panda/css';
import type { Row } from '#server/mail/layout.ts';
import { quiet, subheading } from '#desk/parts/styles.ts';
import { VisitorText } from '#desk/parts/visitor-text.tsx';

export const Part = ({ title, children }: { title: string; children: ReactNode }) => (
  <section className={css({ mt: '7', pt: '6', borderTop: '1px solid {colors.border}' })}>
    <h3 className={subheading}>{title}</h3>
    {children}
  </section>
);

const answer = css({
  py: '1.5',
  sm: {
    display: 'grid',
    gridTemplateColumns: '9rem minmax(0, 1fr)',
    alignItems: 'baseline',
    gap: '4',
  },
});

export const Answers = ({ rows }: { rows: Row[] }) => (
  <dl>
    {rows.map(({ label, value, note }) => (
      <div key={label} className={answer}>
        <dt className={quiet}>{label}</dt>
        <dd>
          <VisitorText text={value} />
          {note && (
            <p className={quiet}>
              <VisitorText text={note} />
            </p>
          )}
        </dd>
      </div>
    ))}
  </dl>
);

export const Fold = ({ title, children }: { title: string; children: ReactNode }) => (
  <details className={css({ mt: '2', px: '4', bg: 'paper', borderRadius: 'control' })}>
    <summary className={css({ py: '3', textStyle: 'label' })}>{title}</summary>
    <div className={css({ pb: '3' })}>{children}</div>
  </details>
);
