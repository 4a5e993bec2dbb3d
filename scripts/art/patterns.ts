import type { Mood } from '#content/art.ts';
import {
  type Glass,
  type Glazier,
  type Point,
  path,
  place,
  polar,
  tiled,
  times,
} from './glazier.ts';
import { skies } from './palette.ts';

export type DrawScene = (glazier: Glazier, mood: Mood) => string;
type Span = readonly [inner: number, outer: number];

export function ring(
  { quarry }: Glazier,
  centre: Point,
  [inner, outer]: Span,
  count: number,
  glass: (index: number) => Glass,
  turn = 0,
) {
  return tiled(
    times(count, (index) => {
      const at = (radius: number, side: number) =>
        polar(radius, ((index + turn + side) * 360) / count, centre);
      const [a, b, c, d] = [at(inner, 0), at(outer, 0), at(outer, 1), at(inner, 1)];
      const outline = path`M${a} ${b}A${outer} ${outer} 0 0 1 ${c}L${d}A${inner} ${inner} 0 0 0 ${a}Z`;
      return quarry([a, b, c, d, at(outer, 0.5)], outline, glass(index));
    }),
  );
}

/** Rings of panes around a centre, out to the view's corners. The last colour in `bands` repeats. */
export function courses(glazier: Glazier, centre: Point, from: number, bands: Glass[], depth = 58) {
  const [left, top, width, height] = glazier.view;
  const across = Math.max(centre[0] - left, left + width - centre[0]);
  const down = Math.max(centre[1] - top, top + height - centre[1]);
  return tiled(
    times(Math.ceil((Math.hypot(across, down) - from) / depth), (course) => {
      const inner = from + course * depth;
      const glass = bands[Math.min(course, bands.length - 1)] ?? 'navy';
      const count = 2 * Math.round((inner + depth) / 22 + 2);
      return ring(glazier, centre, [inner, inner + depth], count, () => glass, (course % 2) / 2);
    }),
  );
}

/** A sky that darkens away from its centre. */
export function sky(glazier: Glazier, mood: Mood, centre: Point = [0, 0]) {
  const [light, mid, dark, darkest] = skies[mood];
  const bands = [light, [light, mid], mid, mid, [mid, dark], dark, dark, [dark, darkest]];
  return courses(glazier, centre, 50, bands) + glazier.disc(centre, 50, light);
}

/** A sky that burns gold around a low sun and cools to the mood's colour. */
export function dawn(glazier: Glazier, mood: Mood, centre: Point, sun = 62, depth = 58) {
  const [, mid, dark] = skies[mood];
  const warm: Glass[] = ['gold', ['gold', 'amber'], 'amber', ['amber', 'coral']];
  const cool: Record<Mood, Glass[]> = {
    sapphire: ['ruby', ['ruby', 'violet'], 'violet', ['violet', 'cobalt']],
    ruby: [['coral', 'ruby']],
    emerald: [
      ['gold', 'leaf'],
      ['leaf', 'teal'],
    ],
    amethyst: [
      ['coral', 'orchid'],
      ['orchid', 'violet'],
    ],
  };
  const bands = [...warm, ...cool[mood], mid, mid, [mid, dark], dark];
  return courses(glazier, centre, sun, bands, depth) + glazier.disc(centre, sun, 'cream');
}

/** Pointed rays around a centre, every other one shorter. */
export const rays = (
  { pane }: Glazier,
  centre: Point,
  [inner, outer]: Span,
  count: number,
  [long, short]: [Glass, Glass] = ['gold', 'amber'],
) =>
  [1, 0]
    .map((minor) =>
      times(count, (index) => {
        const at = (radius: number, side: number) =>
          polar(radius, ((index + minor / 2 + side) * 360) / count, centre);
        const tip = minor ? inner + (outer - inner) * 0.68 : outer;
        const outline = path`M${at(inner, -0.4)} ${at(tip, 0)} ${at(inner, 0.4)} ${centre}Z`;
        return pane(outline, minor ? short : long);
      }),
    )
    .join('');

export const beads = (
  { disc }: Glazier,
  centre: Point,
  orbit: number,
  count: number,
  radius: number,
  glass: Glass,
) =>
  times(count, (index) => disc(polar(orbit, ((index + 0.5) * 360) / count, centre), radius, glass));

/** A pointed leaf, feather or grain, cut in two along its spine. It points up at 0 degrees. */
export function leaf(
  { pane }: Glazier,
  base: Point,
  degrees: number,
  [length, width]: [number, number],
  [left, right]: [Glass, Glass?],
) {
  const at = (along: number, out: number) =>
    polar(out * width, degrees + 90, polar(along * length, degrees, base));
  const up = (side: number) =>
    path`M${base}C${at(0.25, side * 0.72)} ${at(0.68, side * 0.62)} ${at(1, 0)}`;
  if (right) return pane(`${up(-1)}Z`, left) + pane(`${up(1)}Z`, right);
  return pane(up(-1) + path`C${at(0.68, 0.62)} ${at(0.25, 0.72)} ${base}Z`, left);
}

/** A bent rod of glass: a stem, a mast, a branch. */
export const rod = (outline: string, width: number, colour: string) =>
  `<g fill="none"><path d="${outline}" stroke-width="${width + 8}"/><path d="${outline}" stroke="${colour}" stroke-width="${width}"/></g>`;

export const sparkle = ({ pane }: Glazier, at: Point, scale: number) =>
  place(at, 0, pane('M0-24Q4-4 24 0Q4 4 0 24Q-4 4-24 0Q-4-4 0-24Z', 'cream'), scale);

/** A rolling band of land across the whole view. */
export function hill({ quarry }: Glazier, top: number, phase: number, glass: Glass, swell = 26) {
  return tiled(
    times(22, (index) => {
      const x = index * 96 - 1040 + phase * 13;
      const at = (dx: number): Point => [x + dx, top + swell * Math.sin((x + dx) / 150 + phase)];
      const foot = top + 190;
      const outline = path`M${at(0)}Q${at(48)} ${at(96)}L${x + 60} ${foot}H${x - 36}Z`;
      return quarry([at(-36), at(96), [x, foot]], outline, glass);
    }),
  );
}

/** Land from `top` to the foot of the view. */
export const hills = (glazier: Glazier, top: number, near: Glass = 'teal') =>
  hill(glazier, top, 1.2, near) +
  hill(glazier, top + 62, 4.2, [near, 'pine'].flat() as Glass) +
  hill(glazier, top + 130, 2, 'pine') +
  hill(glazier, top + 215, 5, 'pine');

/** Rows of curling waves from `top` to the foot of the view, one row for each glass. */
export function waves({ quarry }: Glazier, top: number, rows: [crest: Glass, body: Glass][]) {
  return rows
    .map(([crest, body], row) =>
      times(13, (index) => {
        const [x, y] = [index * 112 - 730 + (row % 2) * 56, top + row * 52];
        const corners: Point[] = [
          [x, y - 30],
          [x + 130, y + 110],
        ];
        const start = path`M${x} ${y + 22}`;
        const curl = 'c34 0 42-50 84-50c16 0 28 8 32 20c-22-8-34 30-4 30';
        return (
          quarry(corners, `${start}${curl}v90h-112Z`, body) +
          quarry(corners, `${start}${curl}c-26 12-44-6-34-28c-22 4-36 36-78 28Z`, crest)
        );
      }),
    )
    .join('');
}
