import { team } from '#content/team.ts';
import { css } from '#panda/css';
import { Actions } from '#sections/actions.tsx';
import { CardGrid } from '#sections/card-grid.tsx';
import { LargeFigure } from '#sections/large-figure.tsx';
import { PageHero } from '#sections/page-hero.tsx';
import { Panorama } from '#sections/panorama.tsx';
import { SectionHeading } from '#sections/section-heading.tsx';
import { Section } from '#sections/section.tsx';
import { Split } from '#sections/split.tsx';
import { ButtonLink } from '#ui/button.tsx';
import { FounderCard } from './founder-card.tsx';

const { hero, founders, workforce, verse } = team;

export function TeamPage() {
  return (
    <>
      <PageHero {...hero} overlapped />
      <Section
        overlap
        className={css({
          display: 'grid',
          gap: '6',
          md: { gridTemplateColumns: 'repeat(2, 1fr)' },
        })}
      >
        {founders.map((founder) => (
          <FounderCard key={founder.role} founder={founder} />
        ))}
      </Section>
      <Section tone="sand">
        <Split aside={<SectionHeading {...workforce.heading} />}>
          <div className={css({ lg: { justifySelf: 'center', alignSelf: 'center' } })}>
            <LargeFigure {...workforce.figure} />
          </div>
        </Split>
        <CardGrid items={workforce.aims} />
      </Section>
      <Section>
        <Panorama art={verse.art}>
          <figure>
            <blockquote className={css({ textStyle: { base: 'h3', md: 'figure' } })}>
              “{verse.text}”
            </blockquote>
            <figcaption className={css({ textStyle: 'eyebrow', color: 'accent', mt: '4' })}>
              {verse.reference}
            </figcaption>
          </figure>
          <p className={css({ color: 'fg.muted', mt: '8' })}>{verse.lead}</p>
          <Actions className={css({ mt: '5' })}>
            <ButtonLink to="/hiring">{verse.action}</ButtonLink>
          </Actions>
        </Panorama>
      </Section>
    </>
  );
}
