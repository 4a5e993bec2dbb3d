import { Link } from '@tanstack/react-router';
import { brand } from '#content/brand.ts';
import { css, cx } from '#panda/css';
import { own as logo } from '#generated/agency/logo.ts';

const home = css({
  display: 'inline-flex',
  alignItems: 'center',
  gap: '2.5',
  minH: '11',
  fontFamily: 'heading',
  fontSize: 'xl',
  fontWeight: 'heading',
  letterSpacing: '-0.01em',
});

// A long name takes two lines on a phone, and both must fit in the bar.
const long = brand.name.length > 18 && css({ lineHeight: 1.1, lgDown: { fontSize: 'lg' } });

export function Logo() {
  return (
    <Link to="/" className={cx(home, long)}>
      <img {...logo} alt={logo.alt} className={css({ flexShrink: 0 })} />
      {/* A logo that holds the name has it as its `alt`. */}
      {!logo.alt && brand.name}
    </Link>
  );
}
