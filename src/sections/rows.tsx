import type { LucideIcon } from 'lucide-react';
import { css } from '#panda/css';
import { ArchIcon } from '#ui/arch-icon.tsx';

const row = css({
  display: 'flex',
  gap: { base: '5', md: '7' },
  py: { base: '6', lg: '8' },
  borderTop: '1px solid {colors.border}',
  _last: { pb: '0' },
  lg: { _first: { pt: '0', borderTop: 'none' } },
});

type Row = { icon?: LucideIcon; title: string; text: string };

/** A ruled list of titled paragraphs. */
export function Rows({ items }: { items: readonly Row[] }) {
  return (
    <ul>
      {items.map(({ icon, title, text }, index) => (
        <li key={title} className={row}>
          {icon && <ArchIcon icon={icon} index={index} />}
          <div>
            <h3 className={css({ textStyle: 'h3' })}>{title}</h3>
            <p className={css({ color: 'fg.muted', mt: '2', whiteSpace: 'pre-line' })}>{text}</p>
          </div>
        </li>
      ))}
    </ul>
  );
}
