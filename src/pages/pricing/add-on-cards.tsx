import { Link } from '@tanstack/react-router';
import type { PropsWithChildren } from 'react';
import { type AddOn, addOns, websiteAddOn } from '#content/add-ons.ts';
import { dollars } from '#content/plan.ts';
import { pricing } from '#content/pricing.ts';
import { opensContact } from '#features/contact/contact-button.tsx';
import { css, cx } from '#panda/css';
import { card, link } from '#panda/recipes';
import { ArchIcon } from '#ui/arch-icon.tsx';
import { Button } from '#ui/button.tsx';

const others = addOns.filter((addOn) => addOn !== websiteAddOn);

const { ask } = pricing.addOns;

const stack = css({ display: 'flex', flexDirection: 'column', gap: '2.5' });

const actions = css({
  display: 'flex',
  flexWrap: 'wrap',
  alignItems: 'center',
  gap: '3',
  columnGap: '5',
  mt: 'auto',
  pt: '2',
});

type OfferProps = PropsWithChildren<AddOn & { index: number }>;

function Offer({ icon, title, price, description, index, children }: OfferProps) {
  return (
    <>
      <div className={css({ display: 'flex', alignItems: 'end', mb: '2' })}>
        <ArchIcon icon={icon} index={index} />
        <p className={css({ textStyle: 'figure', ml: 'auto' })}>{dollars(price)}</p>
      </div>
      <h3 className={css({ textStyle: 'h3' })}>{title}</h3>
      {description && <p className={css({ color: 'fg.muted', fontSize: '1rem' })}>{description}</p>}
      <div className={actions}>
        <Button
          variant="outline"
          size="sm"
          aria-label={`${ask}: ${title}`}
          {...opensContact(title)}
        >
          {ask}
        </Button>
        {children}
      </div>
    </>
  );
}

export function AddOnCards() {
  return (
    <ul
      className={css({
        display: 'grid',
        gap: '5',
        sm: { gridTemplateColumns: 'repeat(2, 1fr)' },
        lg: { gridTemplateColumns: 'repeat(auto-fit, minmax(30%, 1fr))' },
      })}
    >
      {websiteAddOn && (
        <li className={cx(card(), stack, others.length > 2 && css({ sm: { gridRow: 'span 2' } }))}>
          <Offer {...websiteAddOn} index={0}>
            <Link to="/services/church-website" className={cx(link(), css({ textStyle: 'label' }))}>
              {pricing.addOns.more}
            </Link>
          </Offer>
          {others.length > 2 && (
            <img
              src={pricing.addOns.art}
              alt=""
              loading="lazy"
              className={css({
                flex: '1',
                w: 'full',
                aspectRatio: '16 / 9',
                objectFit: 'cover',
                mt: '4',
                bg: 'night',
                borderRadius: 'control',
              })}
            />
          )}
        </li>
      )}
      {others.map((addOn, index) => (
        <li key={addOn.title} className={cx(card(), stack)}>
          <Offer {...addOn} index={index + 1} />
        </li>
      ))}
    </ul>
  );
}
