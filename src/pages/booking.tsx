import { manageCallPage } from '#content/manage-call.ts';
import { ManageCall } from '#features/booking/manage-call.tsx';
import { css } from '#panda/css';
import { PageHero } from '#sections/page-hero.tsx';
import { Section } from '#sections/section.tsx';

export function BookingPage() {
  return (
    <>
      <PageHero {...manageCallPage} overlapped />
      {/* The footer starts below the screen, so it is not seen to move when the call arrives. */}
      <Section overlap className={css({ minH: '80svh' })}>
        <ManageCall />
      </Section>
    </>
  );
}
