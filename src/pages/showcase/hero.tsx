import { labels } from '#content/labels.ts';
import type { ShowcaseContent } from '#content/showcases/content.ts';
import { churchHero, clientWords, delivered, showcaseHero } from '#content/showcases/words.ts';
import { DownloadAll } from '#features/download/download-all.tsx';
import { css, cx } from '#panda/css';
import { PageHero } from '#sections/page-hero.tsx';
import { ButtonAnchor, ButtonLink } from '#ui/button.tsx';

const badge = css({
  display: 'inline-block',
  px: '4',
  py: '1.5',
  border: '1px solid',
  borderRadius: 'full',
});

const roundWindow = css({
  position: 'relative',
  display: 'block',
  borderRadius: 'full',
  boxShadow: '0 0 6rem {colors.gold/22}',
});
const large = css({ hideBelow: 'md', w: 'min(100%, 25rem)', mx: 'auto' });
const small = css({ hideFrom: 'md', w: '32', mb: '6' });

const medallion = css({
  position: 'absolute',
  inset: '14%',
  boxSize: '72%',
  objectFit: 'cover',
  borderRadius: 'full',
  boxShadow: '0 0 0 2px {colors.gold}, 0 0 0 6px {colors.night}',
});

type Props = { showcase: ShowcaseContent };

/** The church's own picture sits in the middle of the stained-glass window. */
const Window = ({ showcase: { art, picture }, size }: Props & { size: string }) => (
  <span className={cx(roundWindow, size)}>
    <img src={art} alt="" width={620} height={620} loading="lazy" />
    {picture && <img src={picture} alt="" loading="lazy" className={medallion} />}
  </span>
);

const contents = css({
  display: 'flex',
  flexWrap: 'wrap',
  columnGap: { base: '6', lg: '10' },
  rowGap: '3',
  pt: '7',
  borderTop: '1px solid {colors.border}',
  textStyle: 'label',
  lg: { fontSize: 'md' },
  '& li': { display: 'flex', alignItems: 'center', gap: '2.5' },
  '& svg': { color: 'accent' },
});

const Delivered = ({ showcase }: Props) => (
  <ul className={contents}>
    {delivered(showcase)
      .filter(({ count }) => count > 0)
      .map(({ icon: Icon, count, words }) => (
        <li key={words(count)}>
          <Icon size={20} />
          {words(count)}
        </li>
      ))}
  </ul>
);

export function Hero({ showcase, isEmpty }: Props & { isEmpty: boolean }) {
  const { church, purpose, message, zip, sharedFolder } = showcase;
  const words = purpose && churchHero[isEmpty ? 'pitch' : purpose];
  const lead = isEmpty && !sharedFolder ? churchHero.empty : words?.lead(showcase);
  const downloads = !!(sharedFolder ?? zip);
  const hasDelivered = purpose === 'delivery' && delivered(showcase).some(({ count }) => count > 0);
  return (
    <PageHero
      eyebrow={
        <>
          {purpose && <Window showcase={showcase} size={small} />}
          <span className={badge}>{words?.badge ?? showcaseHero.badge}</span>
        </>
      }
      title={church}
      lead={message ?? lead ?? showcaseHero.lead}
      actions={
        <>
          {downloads && <DownloadAll showcase={showcase} />}
          {showcase.review && (
            <ButtonAnchor href="#answer" variant={downloads ? 'outline' : 'solid'}>
              {clientWords.answer}
            </ButtonAnchor>
          )}
          {purpose && purpose !== 'client' && (
            <ButtonLink to="/book-call" variant={downloads ? 'outline' : 'solid'}>
              {labels.bookCall}
            </ButtonLink>
          )}
        </>
      }
      note={purpose ? !sharedFolder && zip?.note : showcaseHero.note}
      art={<Window showcase={showcase} size={large} />}
      display={church.length <= 30}
    >
      {hasDelivered && <Delivered showcase={showcase} />}
    </PageHero>
  );
}
