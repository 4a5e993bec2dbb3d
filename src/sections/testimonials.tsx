import { testimonialsHeading } from '#content/labels.ts';
import type { Testimonial } from '#content/own.ts';
import { css, cx } from '#panda/css';
import { card } from '#panda/recipes';
import { SectionHeading } from './section-heading.tsx';
import { Section } from './section.tsx';

const list = css({
  display: 'flex',
  flexWrap: 'wrap',
  gap: '5',
  '& > li': { display: 'grid', flex: '1 1 21rem', minW: '0' },
  '& > :only-child blockquote': { md: { textStyle: 'figure', lineHeight: 1.25 } },
});

const frame = css({
  display: 'grid',
  gridTemplateRows: '1fr auto',
  gap: '7',
  borderTop: '3px solid {colors.gold}',
  overflowWrap: 'anywhere',
});

const words = css({
  maxW: '56rem',
  textStyle: 'h3',
  lineHeight: 1.35,
  whiteSpace: 'pre-line',
  _before: { content: 'open-quote' },
  _after: { content: 'close-quote' },
});

type Props = { items?: Testimonial[]; tone?: 'sand' | 'night' };

/** With none, there is no section. */
export const Testimonials = ({ items, tone }: Props) =>
  items?.[0] && (
    <Section tone={tone}>
      <SectionHeading {...testimonialsHeading} />
      <ul className={list}>
        {items.map(({ quote, name, church, photo }) => (
          <li key={quote}>
            <figure className={cx(card(), frame)}>
              <blockquote className={words}>{quote}</blockquote>
              <figcaption className={css({ display: 'flex', alignItems: 'center', gap: '4' })}>
                {photo && (
                  <img
                    src={photo}
                    alt=""
                    width={46}
                    height={58}
                    loading="lazy"
                    className={css({
                      h: '58px',
                      objectFit: 'cover',
                      mask: 'var(--arch) 0 0 / 100% 100%',
                    })}
                  />
                )}
                <p className={css({ textStyle: 'small', color: 'fg.muted' })}>
                  <span className={css({ display: 'block', textStyle: 'label', color: 'fg' })}>
                    {name}
                  </span>{' '}
                  {church}
                </p>
              </figcaption>
            </figure>
          </li>
        ))}
      </ul>
    </Section>
  );
