import { css, cx } from '#panda/css';

const arch = css({
  w: 'full',
  aspectRatio: '9 / 16',
  objectFit: 'cover',
  mask: 'var(--arch) 0 0 / 100% 100%',
  '--arch': `url("data:image/svg+xml,%3Csvg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 90 160' preserveAspectRatio='none'%3E%3Cpath d='M0 160V58C0 30 18 11 45 0c27 11 45 30 45 58v102z'/%3E%3C/svg%3E")`,
});

type ArchWindowProps = { src: string; alt?: string; className?: string };

/** A 9:16 picture in a pointed arch, as wide as its parent. */
export function ArchWindow({ src, alt = '', className }: ArchWindowProps) {
  return <img src={src} alt={alt} loading="lazy" className={cx(arch, className)} />;
}
