import { ArrowRight } from 'lucide-react';
import { planFeatures, planPrice } from '#content/plan.ts';
import { partnership } from '#content/showcases/partnership.ts';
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
  mt: { base: '12', lg: '18' },
  p: { base: '6', md: '12' },
  borderRadius: 'card',
  border: '1px solid rgb(242 187 75 / 0.5)',
  bg: 'radial-gradient(40rem 26rem at 0% 100%, #43205f, {colors.night})',
  lg: { gridTemplateColumns: 'minmax(0, 1fr) minmax(0, 1.9fr)' },
});

export function Partnership() {
  return (
    <Section tone="sand">
      <SectionHeading
        eyebrow={partnership.eyebrow}
        title={partnership.title}
        lead={partnership.lead}
      />
      <CardGrid items={partnership.services} columns={4} />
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
          </Actions>
        </div>
        <div>
          <h3 className={css({ textStyle: 'h3', mb: '6' })}>{partnership.included}</h3>
          <Checklist items={planFeatures} columns={2} />
        </div>
      </div>
    </Section>
  );
}
