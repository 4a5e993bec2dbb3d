import type { ElkPoint } from 'elkjs';
import { css } from '#panda/css';
import type { Layout } from './layout.ts';

const CORNER = 10;

/** The point on the way from one point to another at which a corner starts to turn. */
function towards(from: ElkPoint, to: ElkPoint) {
  const share = Math.min(0.5, CORNER / Math.hypot(to.x - from.x, to.y - from.y));
  return `${from.x + (to.x - from.x) * share} ${from.y + (to.y - from.y) * share}`;
}

const roundedPath = (points: ElkPoint[]) =>
  points
    .map((point, index) => {
      const [before, after] = [points[index - 1], points[index + 1]];
      const here = `${point.x} ${point.y}`;
      if (!before) return `M${here}`;
      return after ? `L${towards(point, before)}Q${here} ${towards(point, after)}` : `L${here}`;
    })
    .join('');

const arrow = css({
  fill: 'none',
  color: 'edge',
  stroke: 'currentColor',
  strokeWidth: '1.25',
  '&[data-status=open]': { color: 'ink', strokeWidth: '1.75' },
  '&[data-status=taken]': { color: 'cobalt', strokeWidth: '2.25' },
  '&[data-status=pointed]': { color: 'ruby', strokeWidth: '2.75' },
});

type ArrowsProps = { layout: Layout; statusOf: (linkId: string) => string | undefined };

export function Arrows({ layout, statusOf }: ArrowsProps) {
  return (
    <svg
      aria-hidden
      width={layout.width}
      height={layout.height}
      className={css({ position: 'absolute', inset: '0', pointerEvents: 'none' })}
    >
      {layout.arrows.map(({ id, points }, index) => (
        <g key={index} className={arrow} data-status={statusOf(id)}>
          <marker
            id={`head-${index}`}
            orient="auto"
            markerUnits="userSpaceOnUse"
            overflow="visible"
          >
            <path d="M0 0L-8-4.5v9z" fill="currentColor" stroke="none" />
          </marker>
          <path data-arrow={id} d={roundedPath(points)} markerEnd={`url(#head-${index})`} />
        </g>
      ))}
    </svg>
  );
}
