import { labels } from '#content/labels.ts';
import { portfolio } from '#content/portfolio.ts';
import { portfolioCategories } from '#content/videos/portfolio.ts';
import { FreeSampleButton } from '#features/free-sample/free-sample-button.tsx';
import { css } from '#panda/css';
import { ClosingCall } from '#sections/closing-call.tsx';
import { PageHero } from '#sections/page-hero.tsx';
import { SectionHeading } from '#sections/section-heading.tsx';
import { Section } from '#sections/section.tsx';
import { Split } from '#sections/split.tsx';
import { Steps } from '#sections/steps.tsx';
import { ToolCards } from '#sections/tool-cards.tsx';
import { ButtonLink } from '#ui/button.tsx';
import { Category } from './category.tsx';
import { Formats } from './formats.tsx';
import { Trefoil } from './trefoil.tsx';

const { hero, formats, why, tools, closing } = portfolio;

const buttons = (
  <>
    <FreeSampleButton>{labels.freeSample}</FreeSampleButton>
    <ButtonLink to="/book-call" variant="outline">
      {labels.bookCall}
    </ButtonLink>
  </>
);

export function PortfolioPage() {
  return (
    <>
      <PageHero {...hero} actions={buttons} art={<Trefoil />} />
      <Section>
        <SectionHeading {...formats.heading} />
        <Formats />
      </Section>
      <Section tone="night" className={css({ display: 'grid', gap: 'section' })}>
        {portfolioCategories.map((category) => (
          <Category key={category.title} category={category} />
        ))}
      </Section>
      <Section>
        <SectionHeading {...why.heading} />
        <Steps items={why.items} />
      </Section>
      <Section tone="sand">
        <Split aside={<SectionHeading {...tools} />}>
          <ToolCards maxTools={3} maxSpecialties={2} />
        </Split>
      </Section>
      <ClosingCall {...closing}>{buttons}</ClosingCall>
    </>
  );
}
