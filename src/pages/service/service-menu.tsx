import { Link } from '@tanstack/react-router';
import { serviceMenu } from '#content/services/menu.ts';
import { css, cx } from '#panda/css';
import { column } from '#panda/recipes';

const tab = css({
  display: 'grid',
  placeItems: 'center',
  h: 'full',
  px: '2',
  py: '4',
  textStyle: 'label',
  textAlign: 'center',
  color: 'fg.muted',
  borderBottom: '3px solid {colors.sand}',
  _hover: { color: 'accent' },
  _currentPage: {
    color: 'accent',
    borderColor: 'accent',
    _highContrast: { textDecoration: 'underline' },
  },
});

/** The site's menus lead to one service only, so each service page leads to the others. */
export function ServiceMenu() {
  return (
    <nav aria-label={serviceMenu.label} className={css({ bg: 'sand' })}>
      <ul
        className={cx(
          column(),
          css({
            display: 'grid',
            gridTemplateColumns: { base: 'repeat(2, 1fr)', md: 'repeat(auto-fit, minmax(0, 1fr))' },
          }),
        )}
      >
        {serviceMenu.links.map(({ label, to }) => (
          <li key={to}>
            <Link to={to} className={tab}>
              {label}
            </Link>
          </li>
        ))}
      </ul>
    </nav>
  );
}
