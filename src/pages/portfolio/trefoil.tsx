import { portfolio } from '#content/portfolio.ts';
import { css } from '#panda/css';

const cluster = css({
  display: 'grid',
  gridTemplateColumns: 'repeat(2, 1fr)',
  columnGap: '2%',
  w: 'full',
  maxW: '32rem',
  mx: 'auto',
  '& img': { w: 'full', aspectRatio: '1' },
  // The top window settles into the gap between the lower two.
  '& :first-child': { gridColumn: 'span 2', w: '50%', m: '0 auto -3.5%' },
});

export function Trefoil() {
  return (
    <div className={cluster}>
      {portfolio.trefoil.map((art) => (
        <img key={art} src={art} alt="" />
      ))}
    </div>
  );
}
