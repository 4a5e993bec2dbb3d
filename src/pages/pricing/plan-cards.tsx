import { Link } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { labels } from '#content/labels.ts';
import { deliverables } from '#content/deliverables.ts';
import { dollars, planHighlights, planPrice } from '#content/plan.ts';
import { pricing } from '#content/pricing.ts';
import { plan } from '#domain/plan.ts';
import { PlanButton } from '#features/checkout/plan-button.tsx';
import { FreeSampleButton } from '#features/free-sample/free-sample-button.tsx';
import { css } from '#panda/css';
import { link } from '#panda/recipes';
import { Checklist } from '#sections/checklist.tsx';

const { sample, paid } = pricing;

const frame = css({
  position: 'relative',
  display: 'flex',
  flexDirection: 'column',
  p: 'clamp(1.25rem, 1rem + 2vw, 2.5rem)',
  pt: { base: '8', lg: '10' },
  bg: 'surface',
  border: '1px solid {colors.border}',
  borderRadius: 'card',
  '[data-tone=dark] > &': { borderColor: 'gold', boxShadow: 'card' },
});

const badge = css({
  position: 'absolute',
  top: '-3.5',
  px: '3',
  py: '1',
  textStyle: 'label',
  bg: 'gold',
  color: 'night',
  borderRadius: 'full',
});

const rose = css({
  hideBelow: 'lg',
  position: 'absolute',
  top: '7',
  right: '7',
});

type PlanCardProps = {
  tone: 'light' | 'dark';
  name: string;
  price: string;
  period: string;
  text: string;
  items: string[];
  note: ReactNode;
  children: ReactNode;
};

function PlanCard({ tone, name, price, period, text, items, note, children }: PlanCardProps) {
  return (
    <div data-tone={tone} className={css({ display: 'grid' })}>
      <article className={frame}>
        <h2 className={css({ textStyle: 'h3' })}>{name}</h2>
        <p className={css({ color: 'fg.muted', mt: '4' })}>
          <span
            className={css({
              textStyle: 'h1',
              fontSize: { base: '3.25rem', lg: '4rem' },
              color: 'fg',
              mr: '1',
            })}
          >
            {price}
          </span>{' '}
          {period}
        </p>
        <p className={css({ color: 'fg.muted', mt: '2' })}>{text}</p>
        <Checklist items={items} className={css({ flex: '1', mt: '8', mb: '8' })} />
        {children}
        <p className={css({ textStyle: 'small', color: 'fg.muted', textAlign: 'center', mt: '4' })}>
          {note}
        </p>
      </article>
    </div>
  );
}

export function PlanCards() {
  return (
    <div
      className={css({
        display: 'grid',
        gridTemplateColumns: {
          base: 'minmax(0, 1fr)',
          sm: 'repeat(2, minmax(0, 1fr))',
          md: 'minmax(0, 1fr) minmax(0, 1.2fr)',
        },
        columnGap: { base: '4', md: '6' },
        rowGap: '8',
        w: 'full',
        maxW: '64rem',
        mx: 'auto',
      })}
    >
      <PlanCard
        {...sample}
        tone="light"
        price={dollars(0)}
        items={deliverables.map(({ label }) => label)}
      >
        <FreeSampleButton variant="outline">{labels.freeSample}</FreeSampleButton>
      </PlanCard>
      <PlanCard
        tone="dark"
        name={plan.name}
        price={planPrice}
        period={paid.period}
        text={paid.text}
        items={planHighlights}
        note={
          <Link to="/payment" className={link()}>
            {paid.checkout}
          </Link>
        }
      >
        {paid.badge && <p className={badge}>{paid.badge}</p>}
        <img src={paid.art} alt="" loading="lazy" width={132} height={132} className={rose} />
        <PlanButton>{paid.action}</PlanButton>
      </PlanCard>
    </div>
  );
}
