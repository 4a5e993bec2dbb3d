import { values } from '#content/home.ts';
import { css } from '#panda/css';
import { SectionHeading } from '#sections/section-heading.tsx';
import { Section } from '#sections/section.tsx';
import { ArchIcon } from '#ui/arch-icon.tsx';

const row = css({
  display: 'flex',
  gap: { base: '5', md: '7' },
  py: '8',
  borderTop: '1px solid {colors.border}',
  _last: { pb: '0' },
  lg: { _first: { pt: '0', borderTop: 'none' } },
});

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
      <ul>
        {values.items.map(({ icon, title, text }, index) => (
          <li key={title} className={row}>
            <ArchIcon icon={icon} index={index} />
            <div>
              <h3 className={css({ textStyle: 'h3', mb: '2' })}>{title}</h3>
              <p className={css({ color: 'fg.muted' })}>{text}</p>
            </div>
          </li>
        ))}
      </ul>
    </Section>
  );
}
