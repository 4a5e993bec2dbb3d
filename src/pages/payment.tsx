import { Link, useHydrated } from '@tanstack/react-router';
import { ArrowLeft } from 'lucide-react';
import { art } from '#content/art.ts';
import { paymentPageCopy as copy } from '#content/checkout.ts';
import { planFeatures } from '#content/plan.ts';
import { PaymentForm } from '#features/checkout/payment-form.tsx';
import { css, cx } from '#panda/css';
import { card } from '#panda/recipes';
import { Checklist } from '#sections/checklist.tsx';
import { PageHero } from '#sections/page-hero.tsx';
import { Section } from '#sections/section.tsx';
import { Summary } from '#sections/summary.tsx';

const cards = css({
  display: 'grid',
  gridTemplateColumns: { base: 'minmax(0, 1fr)', lg: 'minmax(0, 1fr) minmax(0, 1.6fr)' },
  gap: '6',
});

const back = css({
  display: 'inline-flex',
  alignItems: 'center',
  gap: '2',
  minH: '6',
  _hover: { textDecoration: 'underline' },
});

const plan = cx(
  card(),
  css({ position: 'relative', borderColor: 'gold', boxShadow: 'card', md: { px: '10' } }),
);

export function PaymentPage() {
  const church = useHydrated() ? window.visitOrigin?.church : undefined;
  return (
    <>
      <PageHero
        overlapped
        eyebrow={
          <Link to="/pricing" className={back}>
            <ArrowLeft size={16} />
            {copy.back}
          </Link>
        }
        title={copy.title}
        lead={copy.lead}
      />
      <Section overlap className={cards}>
        <div className={card()}>
          <h2 className={css({ textStyle: 'h3', truncate: true })}>{copy.formTitle(church)}</h2>
          <Summary rows={copy.order} />
          <PaymentForm />
        </div>
        <div data-tone="dark" className={plan}>
          <h2 className={css({ textStyle: 'h3' })}>{copy.plan}</h2>
          <p className={css({ color: 'fg.muted', mt: '4' })}>
            <span className={css({ textStyle: 'h1', color: 'fg', mr: '1' })}>{copy.price}</span>{' '}
            {copy.period}
          </p>
          <img
            src={art('rose', 'round')}
            alt=""
            width={120}
            height={120}
            loading="lazy"
            className={css({ position: 'absolute', top: '7', right: '10', hideBelow: 'sm' })}
          />
          <h3
            className={css({
              textStyle: 'eyebrow',
              color: 'accent',
              mt: '8',
              mb: '5',
              pt: '7',
              borderTop: '1px solid {colors.border}',
            })}
          >
            {copy.included}
          </h3>
          <Checklist items={planFeatures} columns={2} />
        </div>
      </Section>
    </>
  );
}
