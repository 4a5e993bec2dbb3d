import { addOns } from '#content/add-ons.ts';
import { labels } from '#content/labels.ts';
import { pricing } from '#content/pricing.ts';
import { testimonials } from '#content/testimonials.ts';
import { ContactButton, opensContact } from '#features/contact/contact-button.tsx';
import { FreeSampleButton } from '#features/free-sample/free-sample-button.tsx';
import { css } from '#panda/css';
import { link } from '#panda/recipes';
import { Actions } from '#sections/actions.tsx';
import { PageHero } from '#sections/page-hero.tsx';
import { Panorama } from '#sections/panorama.tsx';
import { Rows } from '#sections/rows.tsx';
import { SectionHeading } from '#sections/section-heading.tsx';
import { Section } from '#sections/section.tsx';
import { Split } from '#sections/split.tsx';
import { Testimonials } from '#sections/testimonials.tsx';
import { AddOnCards } from './add-on-cards.tsx';
import { PlanCards } from './plan-cards.tsx';

const { hero, invoice, banner, questions } = pricing;

function Banner() {
  return (
    <Panorama art={banner.art}>
      <p className={css({ textStyle: 'eyebrow', color: 'accent', mb: '4' })}>{banner.eyebrow}</p>
      <h2 className={css({ textStyle: 'figure' })}>{banner.title}</h2>
      <p className={css({ color: 'fg.muted', mt: '5' })}>{banner.lead}</p>
      <Actions className={css({ mt: '8' })}>
        <FreeSampleButton>{labels.freeSample}</FreeSampleButton>
      </Actions>
    </Panorama>
  );
}

export function PricingPage() {
  return (
    <>
      <PageHero {...hero} overlapped />
      <Section overlap className={css({ display: 'grid', gap: 'section' })}>
        <div>
          <PlanCards />
          <p className={css({ mt: '7', textAlign: 'center', color: 'fg.muted' })}>
            {invoice.lead}{' '}
            <button {...opensContact(invoice.subject)} className={link()}>
              {invoice.action}
            </button>
          </p>
        </div>
        <Banner />
      </Section>
      <Testimonials items={testimonials} tone="night" />
      {addOns.length > 0 && (
        <Section tone="sand">
          <SectionHeading {...pricing.addOns.heading} />
          <AddOnCards />
        </Section>
      )}
      <Section tone={addOns.length > 0 ? 'paper' : 'sand'}>
        <Split
          aside={
            <>
              <SectionHeading {...questions.heading} />
              <Actions className={css({ mb: '9', lg: { mt: '-6' } })}>
                <ContactButton>{questions.contact}</ContactButton>
              </Actions>
            </>
          }
        >
          <Rows items={questions.items} />
        </Split>
      </Section>
    </>
  );
}
