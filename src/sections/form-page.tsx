import type { ReactNode } from 'react';
import { css, cx } from '#panda/css';
import { card } from '#panda/recipes';
import { PageHero } from './page-hero.tsx';
import { Section } from './section.tsx';

const split = css({
  display: 'grid',
  gap: '6',
  maxW: '66rem',
  gridTemplateColumns: { base: 'minmax(0, 1fr)', md: 'minmax(0, 1.6fr) minmax(0, 1fr)' },
});

type FormPageProps = {
  copy: { eyebrow: string; title: string; lead: string; formTitle: string };
  form: ReactNode;
  /** A wide picture from `art()`, above the `children` in the dark card. */
  art: string;
  children: ReactNode;
};

/** A page that is one form, with a dark card beside it. */
export const FormPage = ({ copy, form, art, children }: FormPageProps) => (
  <>
    <PageHero eyebrow={copy.eyebrow} title={copy.title} lead={copy.lead} overlapped />
    <Section overlap className={split}>
      <div className={cx(card(), css({ boxShadow: 'card' }))}>
        <h2 className={css({ textStyle: 'h3', mb: '5' })}>{copy.formTitle}</h2>
        {form}
      </div>
      <div
        data-tone="dark"
        className={cx(card(), css({ display: 'flex', flexDirection: 'column' }))}
      >
        <img
          src={art}
          alt=""
          width={1120}
          height={630}
          loading="lazy"
          className={css({
            flex: '1 1 auto',
            w: 'full',
            mb: '6',
            objectFit: 'cover',
            borderRadius: 'control',
          })}
        />
        {children}
      </div>
    </Section>
  </>
);

/** A small heading or line under a rule, in the dark card. */
export const ruledLine = css({
  mt: '6',
  pt: '5',
  borderTop: '1px solid {colors.border}',
  textStyle: 'small',
  color: 'fg.muted',
});
