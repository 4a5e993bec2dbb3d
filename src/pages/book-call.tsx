import { bookCallPage as page } from '#content/booking.ts';
import { Booking } from '#features/booking/booking.tsx';
import { CardGrid } from '#sections/card-grid.tsx';
import { PageHero } from '#sections/page-hero.tsx';
import { SectionHeading } from '#sections/section-heading.tsx';
import { Section } from '#sections/section.tsx';

export function BookCallPage() {
  return (
    <>
      <PageHero {...page.hero} overlapped />
      <Section overlap>
        <Booking />
      </Section>
      <Section tone="sand">
        <SectionHeading {...page.expect} />
        <CardGrid items={page.expectations} plain />
      </Section>
    </>
  );
}
