import { team } from '#content/team.ts';
import { css, cx } from '#panda/css';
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

const cards = css({
  display: 'grid',
  gap: '6',
  md: {
    gridTemplateColumns: 'repeat(2, 1fr)',
    // A card that has its row to itself stands in the middle.
    '& > :last-child:nth-child(odd)': {
      gridColumn: 'span 2',
      w: 'calc(50% - 0.75rem)',
      mx: 'auto',
    },
  },
});

// Neighbours' parts are lined up only when every card has all four, or some would have gaps.
const isAligned = founders.every((one) => one.description && one.mission && one.specialties);
const alignedCards = css({ '& > *': { gridTemplateRows: 'subgrid', gridRow: 'span 4' } });

export function TeamPage() {
  return (
    <>
      <PageHero {...hero} overlapped={founders.length > 0} />
      {founders.length > 0 && (
        <Section overlap className={cx(cards, isAligned && alignedCards)}>
          {founders.map((founder, index) => (
            <FounderCard key={index} founder={founder} />
          ))}
        </Section>
      )}
      <Section tone="sand">
        {workforce.figure.value ? (
          <Split aside={<SectionHeading {...workforce.heading} />}>
            <div className={css({ lg: { justifySelf: 'center', alignSelf: 'center' } })}>
              <LargeFigure {...workforce.figure} />
            </div>
          </Split>
        ) : (
          <SectionHeading {...workforce.heading} />
        )}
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
