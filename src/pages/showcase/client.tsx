import type { ShowcaseContent } from '#content/showcases/content.ts';
import { clientWords } from '#content/showcases/words.ts';
import { ReviewButtons } from '#features/review/review-buttons.tsx';
import { css, cx } from '#panda/css';
import { card } from '#panda/recipes';
import { SectionHeading } from '#sections/section-heading.tsx';
import { Section } from '#sections/section.tsx';
import { ButtonLink } from '#ui/button.tsx';

const { heading, next } = clientWords;

const cards = css({
  display: 'flex',
  flexWrap: 'wrap',
  gap: '5',
  '& > *': { display: 'grid', alignContent: 'space-between', minW: '0', md: { p: '12' } },
});

/** What a paying church has in place of the pitch. */
export const ClientFoot = ({ showcase: { church, review } }: { showcase: ShowcaseContent }) => (
  // The build knows a showcase's page by this mark.
  <Section id="answer" tone="sand" data-showcase={church} className={cards}>
    {review && (
      <div data-tone="dark" className={cx(card(), css({ flex: '2 1 30rem' }))}>
        <SectionHeading {...heading} />
        <ReviewButtons {...review} />
      </div>
    )}
    <div className={cx(card(), css({ flex: '1 1 20rem', gap: '7' }))}>
      <div>
        <h2 className={css({ textStyle: 'h3' })}>{next.title}</h2>
        <p className={css({ color: 'fg.muted', mt: '2' })}>{next.text}</p>
      </div>
      <ButtonLink to="/send-sermon" search={{ church }} variant="outline">
        {next.action}
      </ButtonLink>
    </div>
  </Section>
);
