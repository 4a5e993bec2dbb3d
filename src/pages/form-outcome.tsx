import { art } from '#content/art.ts';
import type { Outcome } from '#content/form-outcomes.ts';
import { labels } from '#content/labels.ts';
import { css } from '#panda/css';
import { DirectLines } from '#sections/direct-lines.tsx';
import { PageHero } from '#sections/page-hero.tsx';
import { ButtonLink } from '#ui/button.tsx';
import { HeroArt } from '#ui/hero-art.tsx';

const glass = css({
  w: 'full',
  maxW: { base: '14rem', md: '24rem' },
  aspectRatio: '1',
  mx: 'auto',
});

export const FormOutcomePage = ({ eyebrow, title, description, isSent }: Outcome) => (
  <PageHero
    eyebrow={eyebrow}
    title={title}
    lead={description}
    actions={
      isSent ? (
        <ButtonLink to="/">{labels.home}</ButtonLink>
      ) : (
        <div>
          <p className={css({ color: 'fg.muted' })}>{labels.reachUs}</p>
          <DirectLines />
        </div>
      )
    }
    art={<HeroArt src={art(isSent ? 'dove' : 'lamp', 'round')} className={glass} />}
  />
);
