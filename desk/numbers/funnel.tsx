import { css } from '#panda/css';
import { quiet } from '#desk/parts/styles.ts';
import { Headings } from './card.tsx';
import type { Totals } from './totals.ts';
import { figure, percent } from './words.ts';

const funnel = css({
  w: 'full',
  fontVariantNumeric: 'tabular-nums',
  '& :is(th, td)': { py: '2', fontWeight: 'normal', verticalAlign: 'top' },
  '& th': { w: 'full', textAlign: 'left' },
  '& thead th': { fontSize: 'xs', color: 'fg.muted' },
  '& :is(td, th + th)': { w: 'auto', pl: '4', textAlign: 'right', whiteSpace: 'nowrap' },
  '& td': { verticalAlign: 'bottom', lineHeight: '1.75rem' },
});

const caption = css({
  display: 'flex',
  flexWrap: 'wrap',
  alignItems: 'baseline',
  justifyContent: 'space-between',
  columnGap: '3',
  mb: '1',
  textStyle: 'label',
});

const track = css({
  display: 'block',
  h: '7',
  bg: 'paper',
  borderRadius: '6px',
  overflow: 'hidden',
});

const fill = css({
  display: 'block',
  h: 'full',
  bg: 'action',
  forcedColorAdjust: 'none',
  'tr:last-child &': { bg: 'gold' },
});

/** Each step as a share of those who opened the form, with how many went no further. */
export function Funnel({ steps, opened }: Totals) {
  return (
    <table aria-label="Steps" className={funnel}>
      <Headings of={['How far they got', 'Visits', 'Share']} />
      <tbody>
        {steps.map(({ words, total }, index) => {
          const stopped = total - (steps[index + 1]?.total ?? total);
          return (
            <tr key={words}>
              <th scope="row">
                <span className={caption}>
                  {words}{' '}
                  {stopped > 0 && (
                    <span
                      className={css({ fontSize: 'xs', fontWeight: 'normal', color: 'fg.muted' })}
                    >
                      {figure(stopped)} stopped here
                    </span>
                  )}
                </span>
                <span className={track}>
                  <span
                    className={fill}
                    style={{ width: `${Math.min(1, total / (opened || Infinity)) * 100}%` }}
                  />
                </span>
              </th>
              <td className={css({ textStyle: 'h3' })}>{figure(total)}</td>
              <td className={quiet}>{percent(total, opened)}</td>
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}
