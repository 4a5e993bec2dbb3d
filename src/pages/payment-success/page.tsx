import { useHydrated, useSearch } from '@tanstack/react-router';
import { outcomes, statusCopy as copy } from '#content/payment-status.ts';
import { usePaymentStatus } from '#features/checkout/use-payment-status.ts';
import { css, cx } from '#panda/css';
import { card } from '#panda/recipes';
import { DirectLines } from '#sections/direct-lines.tsx';
import { PageHero } from '#sections/page-hero.tsx';
import { SectionHeading } from '#sections/section-heading.tsx';
import { Section } from '#sections/section.tsx';
import { Steps } from '#sections/steps.tsx';
import { Button, ButtonLink } from '#ui/button.tsx';
import { Receipt } from './receipt.tsx';

const support = css({
  display: 'flex',
  flexWrap: 'wrap',
  alignItems: 'end',
  justifyContent: 'space-between',
  columnGap: '10',
  mt: '14',
});

function Payment({ sessionId }: { sessionId: string }) {
  const { outcome, asking, checkAgain } = usePaymentStatus(sessionId);
  const { status, title, lead, steps } = outcomes[outcome];
  const undecided = outcome === 'processing' || outcome === 'outage';

  const actions = (
    <>
      {undecided && (
        <Button aria-disabled={asking || undefined} onClick={checkAgain}>
          {copy.checkAgain}
        </Button>
      )}
      {outcome === 'active' && <ButtonLink to="/send-sermon">{copy.sendSermon}</ButtonLink>}
      <ButtonLink to="/" variant={undecided || outcome === 'active' ? 'outline' : 'solid'}>
        {copy.home}
      </ButtonLink>
      <ButtonLink to="/contact" variant="outline">
        {copy.contact}
      </ButtonLink>
    </>
  );

  return (
    <>
      <output className={css({ srOnly: true })}>{`${copy.status}: ${status}`}</output>
      {/* Each outcome replaces the last, so that nothing slides about under the reader's eyes. */}
      <div key={outcome}>
        <PageHero
          eyebrow={copy.eyebrow}
          title={title}
          lead={lead}
          actions={actions}
          art={<Receipt outcome={outcome} sessionId={sessionId} />}
        />
        {steps.length > 0 && (
          <Section>
            <SectionHeading title={copy.nextSteps} />
            <Steps items={steps} />
            <div className={cx(card(), support)}>
              <div>
                <h3 className={css({ textStyle: 'h3' })}>{copy.support.title}</h3>
                <p className={css({ color: 'fg.muted', mt: '2' })}>{copy.support.text}</p>
              </div>
              <DirectLines />
            </div>
          </Section>
        )}
      </div>
    </>
  );
}

export function PaymentSuccessPage() {
  const sessionId = useSearch({ strict: false }).session_id ?? '';
  // The prerendered HTML has no session id, so the first render must not use one either.
  const mounted = useHydrated();
  return (
    // The page is a screen tall, so that the footer is not seen to jump when the status arrives.
    <div className={css({ minH: '100svh', bg: 'night' })}>
      {mounted ? (
        <Payment key={sessionId} sessionId={sessionId} />
      ) : (
        <PageHero
          eyebrow={copy.eyebrow}
          title={outcomes.checking.title}
          lead={outcomes.checking.lead}
          note={<noscript>{copy.needsScripts}</noscript>}
          art={<span />}
        />
      )}
    </div>
  );
}
