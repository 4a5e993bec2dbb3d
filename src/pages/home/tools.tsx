import { toolkit } from '#content/tools.ts';
import { css } from '#panda/css';
import { SectionHeading } from '#sections/section-heading.tsx';
import { Section } from '#sections/section.tsx';
import { ToolCards } from '#sections/tool-cards.tsx';

export function Tools() {
  return (
    <Section
      className={css({
        display: 'grid',
        gap: '10',
        lg: { gridTemplateColumns: '5fr 7fr', gap: '16' },
      })}
    >
      <div>
        <SectionHeading eyebrow={toolkit.eyebrow} title={toolkit.title} />
        {toolkit.figure && (
          <p className={css({ maxW: '19rem', color: 'fg.muted' })}>
            <span
              className={css({ display: 'block', textStyle: 'display', color: 'accent', mb: '2' })}
            >
              {toolkit.figure}
            </span>{' '}
            {toolkit.figureLabel}
          </p>
        )}
      </div>
      <ToolCards />
    </Section>
  );
}
