import { palette } from '#theme/palette.ts';
import {
  came,
  type Glass,
  type Glazier,
  mirrored,
  type Point,
  path,
  place,
  polar,
  times,
} from '#scripts/art/glazier.ts';
import { beads, type DrawScene, hill, hills, leaf, ring, rod, sky } from '#scripts/art/patterns.ts';

const stalkGreen = '#6fb257';

export const dove: DrawScene = (glazier, mood) => {
  const { pane } = glazier;
  const fan = (
    base: Point,
    count: number,
    from: number,
    step: number,
    length: (index: number) => number,
    width: number,
    glass: Glass,
  ) =>
    times(count, (index) =>
      leaf(glazier, base, from + index * step, [length(index), width], [glass]),
    );
  const farWing =
    fan([30, 0], 5, 26, -11, (index) => 160 + index * 17, 42, 'pearl') +
    fan([30, 0], 4, 22, -13, () => 112, 36, 'white');
  const nearWing =
    fan([4, 34], 7, -92, 10.5, (index) => 150 + index * 19, 48, ['white', 'white', 'pearl']) +
    fan([4, 34], 6, -90, 12.5, (index) => 104 + index * 13, 40, 'white') +
    pane(
      'M22 40C-10 62-56 44-66 20C-40 20-50-10-48-22C-30-16-34-50-28-72C10-40 44 4 22 40Z',
      'white',
    );
  const sprig =
    rod('M150 2Q176 30 172 96', 4, stalkGreen) +
    leaf(glazier, [168, 36], 112, [52, 24], ['leaf']) +
    leaf(glazier, [170, 46], 218, [50, 24], ['leaf']) +
    leaf(glazier, [174, 72], 132, [50, 24], ['leaf']) +
    leaf(glazier, [172, 86], 190, [54, 24], ['leaf']);
  return [
    sky(glazier, mood),
    ring(glazier, [0, 0], [166, 192], 36, (index) => (index % 2 ? 'gold' : 'amber')),
    beads(glazier, [0, 0], 253, 16, 9, 'gold'),
    farWing,
    fan([14, 62], 5, -146, 10.5, () => 204, 50, ['white', 'pearl']),
    sprig,
    pane('M134-28 170-8 132-4Z', 'amber'),
    pane(
      'M-76 104C-50 50 20 30 54-6C66-24 76-52 106-52C128-52 140-34 138-10C124 4 126 24 116 50C94 108 10 132-76 104Z',
      'white',
    ),
    came('M40 14Q70 62 113 56M4 60Q26 84 30 112', 3),
    '<circle cx="113" cy="-26" r="4"/>',
    nearWing,
  ].join('');
};

function vineLeaf({ pane }: Glazier, at: Point, degrees: number, scale: number) {
  const half = () =>
    pane('M0 0Q14 26 44 20Q42 8 66-2Q52-18 40-20Z', 'leaf') +
    pane('M0 0 40-20Q66-34 68-66Q44-70 24-54Z', 'leaf') +
    pane('M0 0 24-54Q32-84 0-108Z', 'leaf');
  return place(at, degrees, mirrored(half), scale);
}

function grapes({ disc }: Glazier, at: Point, scale: number) {
  const rows = [1, 2, 3, 4, 5, 4].map((count, row) =>
    times(count, (index) => {
      const centre: Point = [(index - (count - 1) / 2) * 43, 195 - row * 39];
      const glint = path`M${centre[0] - 13} ${centre[1] - 3}q2-9 10-11`;
      return `${disc(centre, 25, ['violet', 'orchid', 'violet', 'ruby'])}<path d="${glint}" fill="none" stroke="#fff" opacity=".55"/>`;
    }),
  );
  return place(at, 0, rows.join(''), scale);
}

export const vine: DrawScene = (glazier, mood) =>
  [
    sky(glazier, mood, [0, 30]),
    ring(glazier, [0, 30], [108, 166], 24, () => ['gold', 'amber']),
    ring(glazier, [0, 30], [30, 108], 16, () => 'gold'),
    rod(
      'M-600-60C-460-220-330-40-200-110S-60-150 0-128 120-70 220-130 460-40 600-150M0-128Q10-90 0-50',
      15,
      '#a85a2c',
    ),
    rod(
      'M150-104c30 50 70 60 62 104c-6 30-46 22-38-4M-170-122c-34 60-56 80-40 122c10 24 42 12 32-10M-400-116v70M400-116v70',
      4,
      stalkGreen,
    ),
    glazier.inWings(
      mirrored(() => grapes(glazier, [400, -30], 0.62) + vineLeaf(glazier, [340, -128], 20, 0.8)),
    ),
    grapes(glazier, [0, -22], 1),
    vineLeaf(glazier, [-62, -112], -62, 1.06),
    vineLeaf(glazier, [62, -108], 58, 1.06),
    vineLeaf(glazier, [0, -150], 0, 0.82),
  ].join('');

function ear(glazier: Glazier, at: Point, degrees: number, scale: number) {
  const grains = times(6, (index) => {
    const y = -150 + index * 29;
    return mirrored(
      () =>
        came(path`M30 ${y - 40}l16-38`, 2.5) +
        leaf(glazier, [0, y], 34, [58, 32], [['gold', 'gold', 'amber']]),
    );
  });
  return place(at, degrees, leaf(glazier, [0, -150], 0, [66, 32], ['cream']) + grains, scale);
}

export const wheat: DrawScene = (glazier, mood) => {
  const tie: Point = [0, 130];
  const stalk = (degrees: number, reach: number, scale: number) => {
    const head = polar(reach, degrees * 0.82, tie);
    return (
      rod(path`M${degrees * -0.9} 236Q${0} ${100} ${head}`, 8, palette.gold) +
      ear(glazier, head, degrees, scale)
    );
  };
  const standing = (x: number, y: number, degrees: number) =>
    rod(path`M${x - degrees * 2} 260 ${x} ${y}`, 6, palette.gold) +
    ear(glazier, [x, y], degrees, 0.7);
  return [
    sky(glazier, mood, [0, -20]),
    glazier.inWings(mirrored(() => standing(360, 90, 6) + standing(470, 120, 12))),
    hill(glazier, 200, 1.2, ['amber', 'oak'], 16),
    hill(glazier, 262, 4.2, 'teal'),
    hill(glazier, 350, 2, 'pine'),
    mirrored(
      () =>
        leaf(glazier, [4, 140], 78, [170, 36], ['leaf', 'teal']) +
        stalk(47, 104, 0.8) +
        stalk(24, 160, 0.88),
    ),
    stalk(0, 178, 0.94),
    glazier.pane('M-30 118Q0 128 30 118V148Q0 158-30 148Z', 'ruby'),
  ].join('');
};

export const lily: DrawScene = (glazier, mood) => {
  const { disc } = glazier;
  const heart: Point = [0, -62];
  const bud = (at: Point, degrees: number) =>
    place(
      at,
      degrees,
      mirrored(() => leaf(glazier, [0, 0], 20, [84, 34], ['pearl'])) +
        leaf(glazier, [0, 4], 0, [98, 42], ['white', 'white']),
      0.9,
    );
  return [
    sky(glazier, mood, heart),
    ring(glazier, heart, [108, 130], 30, (index) => (index % 2 ? 'gold' : 'amber')),
    hills(glazier, 214),
    mirrored(
      () =>
        glazier.inWings(
          rod('M400 250V120', 7, stalkGreen) +
            bud([400, 124], 4) +
            leaf(glazier, [400, 244], 38, [120, 32], ['leaf', 'teal']) +
            leaf(glazier, [400, 244], -38, [120, 32], ['teal', 'leaf']),
        ) +
        rod('M0 220Q50 160 136 110', 7, stalkGreen) +
        bud([132, 112], 52),
    ),
    rod('M0 250V0', 11, stalkGreen),
    mirrored(
      () =>
        leaf(glazier, [0, 246], 66, [170, 44], ['leaf', 'teal']) +
        leaf(glazier, [0, 190], 32, [120, 36], ['leaf', 'teal']),
    ),
    times(3, (index) => leaf(glazier, heart, 60 + index * 120, [160, 88], ['pearl', 'white'])),
    times(3, (index) => leaf(glazier, heart, index * 120, [176, 100], ['white', 'white'])),
    times(6, (index) => leaf(glazier, heart, index * 60, [70, 30], ['gold'])),
    times(
      6,
      (index) =>
        came(path`M${heart} ${polar(62, 30 + index * 60, heart)}`, 3) +
        disc(polar(66, 30 + index * 60, heart), 9, 'amber'),
    ),
    disc(heart, 15, 'leaf'),
  ].join('');
};
