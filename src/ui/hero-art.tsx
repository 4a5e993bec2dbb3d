import { css, cx } from '#panda/css';

type HeroArtProps = { src: string; className?: string };

/**
 * A page's first window, which fills its box. The build puts the drawing itself in the page, as
 * this box's shadow tree, where it costs no round trip. The image shows after a link is followed.
 */
export function HeroArt({ src, className }: HeroArtProps) {
  return (
    <div key={src} data-hero-art={src} className={cx(css({ overflow: 'hidden' }), className)}>
      <img
        src={src}
        alt=""
        loading="lazy"
        className={css({ w: 'full', h: 'full', objectFit: 'cover' })}
      />
    </div>
  );
}
