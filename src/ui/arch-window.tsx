import { css, cx } from '#panda/css';

const arch = css({
  w: 'full',
  aspectRatio: '9 / 16',
  objectFit: 'cover',
  mask: 'var(--arch) 0 0 / 100% 100%',
});

type ArchWindowProps = { src: string; alt?: string; className?: string };

/** A 9:16 picture in a pointed arch, as wide as its parent. */
export function ArchWindow({ src, alt = '', className }: ArchWindowProps) {
  return <img src={src} alt={alt} loading="lazy" className={cx(arch, className)} />;
}
