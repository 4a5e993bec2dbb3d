import { ArrowRight } from 'lucide-react';
import { planFeatures, planPrice } from '#content/plan.ts';
import { nextStep, partnership } from '#content/showcases/partnership.ts';
import { css } from '#panda/css';
import { Actions } from '#sections/actions.tsx';
import { CardGrid } from '#sections/card-grid.tsx';
import { Checklist } from '#sections/checklist.tsx';
import { SectionHeading } from '#sections/section-heading.tsx';
import { Section } from '#sections/section.tsx';
import { ButtonLink } from '#ui/button.tsx';

const offer = css({
  display: 'grid',
  gap: '10',
  alignItems: 'center',
  p: { base: '6', md: '12' },
  borderRadius: 'card',
  border: '1px solid {colors.gold/50}',
  bg: 'radial-gradient(40rem 26rem at 0% 100%, {colors.aura}, {colors.night})',
  lg: { gridTemplateColumns: 'minmax(0, 1fr) minmax(0, 1.9fr)' },
});

/** A real church has just seen its own sermon, so its next step comes before the list of services. */
export function Partnership({ church }: { church?: string }) {
  const isForChurch = church !== undefined;
  const services = <CardGrid items={partnership.services} columns={4} />;
  return (
    // The build knows a showcase's page by this mark.
    <Section tone="sand" data-showcase={church ?? ''}>
      <SectionHeading
        eyebrow={isForChurch ? nextStep.eyebrow : partnership.eyebrow}
        title={partnership.title}
        lead={partnership.lead}
      />
      <div className={css({ display: 'grid', gap: { base: '12', lg: '18' } })}>
        {!isForChurch && services}
        <div data-tone="dark" className={offer}>
          <div>
            <p>
              <span className={css({ textStyle: 'display' })}>{planPrice}</span>
              <span className={css({ textStyle: 'lead', color: 'fg.muted', ml: '2' })}>
                {partnership.period}
              </span>
            </p>
            <p className={css({ color: 'fg.muted', mt: '2' })}>{partnership.terms}</p>
            <Actions className={css({ mt: '7' })}>
              <ButtonLink to="/book-call">
                {partnership.action}
                <ArrowRight size={18} />
              </ButtonLink>
              {isForChurch && (
                <ButtonLink to="/payment" search={{ church }} variant="outline">
                  {nextStep.plan}
                </ButtonLink>
              )}
            </Actions>
          </div>
          <div>
            <h3 className={css({ textStyle: 'h3', mb: '6' })}>{partnership.included}</h3>
            <Checklist items={planFeatures} columns={2} />
          </div>
        </div>
        {isForChurch && services}
      </div>
    </Section>
  );
}
