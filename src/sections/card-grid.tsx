import { Link, type LinkProps } from '@tanstack/react-router';
import { ArrowRight, type LucideIcon } from 'lucide-react';
import { css, cx } from '#panda/css';
import { card } from '#panda/recipes';
import { ArchIcon } from '#ui/arch-icon.tsx';

type Card = {
  icon: LucideIcon;
  title: string;
  text: string;
  /** Makes the whole card a link. */
  link?: { to: LinkProps['to']; label: string };
};

const grids = {
  2: css({ sm: { gridTemplateColumns: 'repeat(2, 1fr)' } }),
  3: css({ md: { gridTemplateColumns: 'repeat(3, 1fr)' } }),
  4: css({
    sm: { gridTemplateColumns: 'repeat(2, 1fr)' },
    lg: { gridTemplateColumns: 'repeat(4, 1fr)' },
  }),
};

// On a phone the icon stands beside the words, which keeps a long list short.
const layout = css({
  position: 'relative',
  display: 'flex',
  flexDirection: { base: 'row', sm: 'column' },
  gap: '5',
  transition: 'box-shadow 0.2s, translate 0.2s',
  '&:has(a:hover)': { boxShadow: 'card', translate: '0 -3px' },
});

const cardLink = css({
  display: 'flex',
  alignItems: 'center',
  gap: '2',
  mt: 'auto',
  pt: '3',
  textStyle: 'label',
  _hover: { color: 'accent' },
  _after: { content: '""', position: 'absolute', inset: '0' },
});

type CardGridProps = {
  items: readonly Card[];
  columns?: keyof typeof grids;
  /** Icons and words with no box around them. */
  plain?: boolean;
};

export function CardGrid({ items, columns = 3, plain }: CardGridProps) {
  return (
    <ul
      className={cx(
        grids[columns],
        css({ display: 'grid' }),
        plain ? css({ gap: '10' }) : css({ gap: '5' }),
      )}
    >
      {items.map(({ icon, title, text, link }, index) => (
        <li key={title} className={cx(!plain && card(), layout)}>
          <ArchIcon icon={icon} index={index} />
          <div
            className={css({
              display: 'flex',
              flexDirection: 'column',
              flex: '1',
              gap: '2.5',
              minW: '0',
            })}
          >
            <h3 className={css({ textStyle: 'h3' })}>{title}</h3>
            <p className={css({ color: 'fg.muted', fontSize: '1rem' })}>{text}</p>
            {link && (
              <Link to={link.to} className={cardLink}>
                {link.label}
                <span className={css({ srOnly: true })}>: {title}</span>
                <ArrowRight size={16} />
              </Link>
            )}
          </div>
        </li>
      ))}
    </ul>
  );
}
