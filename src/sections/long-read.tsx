import type { ReactNode } from 'react';
import { labels } from '#content/labels.ts';
import { css } from '#panda/css';
import { link } from '#panda/recipes';
import { Section } from './section.tsx';

const columns = css({
  display: 'grid',
  gridTemplateColumns: { base: 'minmax(0, 1fr)', lg: 'minmax(0, 1fr) minmax(0, 2.2fr)' },
  gap: '14',
  alignItems: 'start',
  '& > :only-child': { gridColumn: '1 / -1', mx: 'auto' },
});

type LongReadProps = { headings: { id: string; title: string }[]; children: ReactNode };

/** A long text beside its table of contents. */
export const LongRead = ({ headings, children }: LongReadProps) => (
  <Section className={columns}>
    {headings.length > 1 && (
      <nav aria-label={labels.contents} className={css({ lg: { position: 'sticky', top: '28' } })}>
        <p className={css({ textStyle: 'eyebrow', color: 'accent', mb: '4' })}>{labels.contents}</p>
        <ul className={css({ display: 'grid', gap: '3' })}>
          {headings.map(({ id, title }) => (
            <li key={id}>
              <a href={`#${id}`} className={link()}>
                {title}
              </a>
            </li>
          ))}
        </ul>
      </nav>
    )}
    {children}
  </Section>
);
