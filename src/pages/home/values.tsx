import { values } from '#content/home.ts';
import { css } from '#panda/css';
import { Rows } from '#sections/rows.tsx';
import { SectionHeading } from '#sections/section-heading.tsx';
import { Section } from '#sections/section.tsx';

export function Values() {
  return (
    <Section
      tone="night"
      className={css({
        display: 'grid',
        gap: '10',
        lg: { gridTemplateColumns: '1fr 1fr', gap: '24' },
      })}
    >
      <div>
        <SectionHeading eyebrow={values.eyebrow} title={values.title} />
        <figure className={css({ maxW: '27rem', pl: '6', borderLeft: '2px solid {colors.gold}' })}>
          <blockquote className={css({ textStyle: 'h3', lineHeight: 1.35 })}>
            {values.verse}
          </blockquote>
          <figcaption className={css({ textStyle: 'small', color: 'fg.muted', mt: '3' })}>
            {values.reference}
          </figcaption>
        </figure>
      </div>
      <Rows items={values.items} />
    </Section>
  );
}
