import { Link } from '@tanstack/react-router';
import { brand } from '#content/brand.ts';
import { css } from '#panda/css';
import { archPath } from '#ui/arch-icon.tsx';

const logo = css({
  display: 'inline-flex',
  alignItems: 'center',
  gap: '2.5',
  minH: '11',
  fontFamily: 'heading',
  fontSize: 'xl',
  fontWeight: 'heading',
  letterSpacing: '-0.01em',
});

export function Logo() {
  return (
    <Link to="/" className={logo}>
      <svg viewBox="0 0 46 58" width="24" height="30" aria-hidden className={css({ fill: 'gold' })}>
        <path fillRule="evenodd" d={`${archPath}M17 24v20l16-10z`} />
      </svg>
      {brand.name}
    </Link>
  );
}
