import { portfolio } from '#content/portfolio.ts';
import { css, cx } from '#panda/css';
import { card } from '#panda/recipes';

const shapes = {
  tall: css({ w: '50%', aspectRatio: '9 / 16', borderRadius: 'control' }),
  wide: css({ w: 'full', aspectRatio: '16 / 9', borderRadius: 'control' }),
  square: css({ w: '72%', aspectRatio: '1', borderRadius: 'control' }),
  round: css({ w: '76%', aspectRatio: '1' }),
};

const stage = css({
  display: 'grid',
  placeItems: 'center',
  flex: { base: '0 0 28%', sm: 'none' },
  aspectRatio: '1',
  w: 'full',
  maxW: '15rem',
  alignSelf: 'center',
});

export function Formats() {
  return (
    <ul
      className={css({
        display: 'grid',
        gap: '5',
        sm: { gridTemplateColumns: 'repeat(2, 1fr)' },
        lg: { gridTemplateColumns: 'repeat(4, 1fr)' },
      })}
    >
      {portfolio.formats.items.map(({ shape, art, title, text }) => (
        <li
          key={title}
          className={cx(
            card(),
            css({ display: 'flex', flexDirection: { base: 'row', sm: 'column' }, gap: '5' }),
          )}
        >
          <div className={stage}>
            <img
              src={art}
              alt=""
              loading="lazy"
              className={cx(shapes[shape], css({ objectFit: 'cover' }))}
            />
          </div>
          <div>
            <h3 className={css({ textStyle: 'h3' })}>{title}</h3>
            <p className={css({ color: 'fg.muted', fontSize: '1rem', mt: '2' })}>{text}</p>
          </div>
        </li>
      ))}
    </ul>
  );
}
