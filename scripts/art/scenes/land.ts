import { came, mirrored, type Point, path, place, polar, times } from '#scripts/art/glazier.ts';
import {
  dawn,
  type DrawScene,
  hill,
  hills,
  leaf,
  ring,
  sky,
  sparkle,
} from '#scripts/art/patterns.ts';

/** One sunrise runs across three tall windows: `offset` is -1, 0 or 1. */
export const sunrise =
  (offset: number): DrawScene =>
  (glazier, mood) => {
    const tall = glazier.view[3] > glazier.view[2];
    const shift = offset * (tall ? 500 : 120);
    const land = (top: number, phase: number, glass: 'teal' | 'pine') =>
      hill(glazier, top, phase + shift / 150, glass, 32);
    return (
      dawn(glazier, mood, [-shift, tall ? 140 : 70], 76, tall ? 72 : 48) +
      land(tall ? 196 : 126, 1.2, 'teal') +
      land(tall ? 280 : 196, 5, 'pine') +
      land(tall ? 365 : 266, 2.6, 'pine')
    );
  };

export const mountain: DrawScene = (glazier, mood) => {
  const { pane } = glazier;
  const peak = (at: Point, scale: number) =>
    place(
      at,
      0,
      [
        pane('M0 0-92 150-40 200-12 120Z', 'cobalt'),
        pane('M-92 150-230 370-110 370-40 200Z', 'cobalt'),
        pane('M-40 200-110 370 10 370 24 230-12 120Z', 'sky'),
        pane('M0 0-12 120 24 230 100 160Z', 'navy'),
        pane('M24 230 10 370 120 370 100 160Z', 'indigo'),
        pane('M100 160 120 370 236 370Z', 'violet'),
        pane('M0 0-66 108-36 94-14 132-4 70Z', 'white'),
        pane('M0 0-4 70-14 132 20 98 42 122 44 94 68 109Z', 'pearl'),
        came('M-230 370 0 0 236 370', 6 / scale),
      ].join(''),
      scale,
    );
  return [
    dawn(glazier, mood, [84, -112], 58, 46),
    peak([-440, -10], 0.8),
    peak([420, -40], 0.9),
    peak([-205, -20], 0.72),
    peak([190, 0], 0.66),
    peak([-22, -150], 1.05),
    hills(glazier, 185),
  ].join('');
};

export const tree: DrawScene = (glazier, mood) => {
  const { pane, disc } = glazier;
  const crown: Point = [0, -52];
  const foliage = (
    radius: number,
    count: number,
    turn: number,
    size: [number, number],
    light: boolean,
  ) =>
    times(count, (index) => {
      const degrees = ((index + turn) * 280) / (count - 1 + turn * 2) - 140;
      return leaf(
        glazier,
        polar(radius, degrees, crown),
        degrees,
        size,
        light ? ['leaf', 'leaf'] : ['teal', 'leaf'],
      );
    });
  return [
    sky(glazier, mood, crown),
    ring(glazier, crown, [166, 206], 32, (index) => (index % 2 ? 'gold' : 'amber')),
    ring(glazier, crown, [40, 166], 14, () => 'pine'),
    disc(crown, 42, 'pine'),
    hills(glazier, 170),
    foliage(108, 15, 0, [88, 48], false),
    foliage(66, 10, 0.5, [80, 46], true),
    foliage(16, 7, 0, [78, 44], false),
    mirrored(
      () =>
        pane('M8 70Q30 20 92 4Q44 36 22 104Z', 'oak') +
        pane('M0 20Q14-30 54-66Q24-16 16 50Z', 'oak') +
        pane('M0-70Q8-20 17 40L19 110H0Z', 'oak') +
        pane('M0 110H19Q22 190 84 214Q46 220 26 202Q24 222 0 236Z', 'oak'),
    ),
    times(8, (index) => disc(polar(148, index * 34.3 - 120, crown), 13, ['ruby', 'coral'])),
    times(4, (index) => disc(polar(88, index * 62 - 93, crown), 12, 'gold')),
  ].join('');
};

export const church: DrawScene = (glazier, mood) => {
  const { pane, disc } = glazier;
  const lancet = (x: number, foot: number, half: number, height: number) =>
    path`M${x - half} ${foot}v${half * 1.6 - height}q0 ${-half} ${half} ${-half * 1.6}q${half} ${half * 0.6} ${half} ${half * 1.6}V${foot}Z`;
  const cypress = (x: number, height: number) =>
    leaf(glazier, [x, 196], 0, [height, 52], ['leaf', 'teal']);
  return [
    sky(glazier, mood, [0, -40]),
    ring(glazier, [0, -40], [108, 166], 24, () => 'amber'),
    ring(glazier, [0, -40], [20, 108], 24, () => 'gold'),
    mirrored(() => sparkle(glazier, [160, -176], 0.8) + sparkle(glazier, [380, -150], 1)),
    hill(glazier, 150, 4.6, 'teal'),
    mirrored(
      () =>
        cypress(186, 170) +
        cypress(330, 190) +
        cypress(388, 140) +
        pane('M48 30 140 88V186H48Z', 'white') +
        pane('M48 2 158 74 148 96 48 34Z', 'ruby') +
        pane(lancet(94, 160, 17, 68), 'amber') +
        came('M94 94V160M77 130H111', 3),
    ),
    pane('M-50-72H50V-4H-50Z', 'white'),
    pane('M-50-4H50V78H-50Z', 'white'),
    pane('M-50 78H50V186H-50Z', 'white'),
    mirrored(() => pane(lancet(20, -14, 11, 46), 'navy')),
    pane('M0-194-64-70H0Z', 'coral'),
    pane('M0-194 64-70H0Z', 'ruby'),
    pane('M-7-186V-220H-24V-234H-7V-254H7V-234H24V-220H7V-186Z', 'gold'),
    ring(glazier, [0, 37], [9, 31], 8, (index) => (index % 2 ? 'cobalt' : 'ruby')),
    disc([0, 37], 10, 'gold'),
    pane(lancet(0, 186, 30, 96), 'gold'),
    came('M0 92V186'),
    hill(glazier, 196, 4.7, 'teal', 10),
    hill(glazier, 262, 2, 'pine'),
    hill(glazier, 360, 5, 'pine'),
    pane('M-30 186H30L48 226H-44Z', 'gold'),
    pane('M-44 226H48L76 284H-62Z', 'amber'),
    pane('M-62 284H76L112 366H-92Z', 'amber'),
    pane('M-92 366H112L160 480H-136Z', 'coral'),
  ].join('');
};

export const star: DrawScene = (glazier, mood) => {
  const { pane, disc } = glazier;
  const centre: Point = [0, -50];
  const point = (degrees: number, length: number, shoulder: number, bright: boolean) =>
    [-1, 1]
      .map((side) =>
        pane(
          path`M${centre} ${polar(shoulder, degrees + side * 45, centre)} ${polar(length, degrees, centre)}Z`,
          bright ? (side < 0 ? 'cream' : 'gold') : side < 0 ? 'gold' : 'amber',
        ),
      )
      .join('');
  const house = (x: number, top: number, width: number, domed: boolean) =>
    (domed ? disc([x + width / 2, top], width * 0.38, 'amber') : '') +
    pane(path`M${x} ${top}h${width}V270H${x}Z`, ['orchid', 'violet', 'coral']) +
    pane(path`M${x + width / 2 - 8} ${top + 40}v-16a8 8 0 0 1 16 0v16Z`, 'gold');
  return [
    sky(glazier, mood, centre),
    ring(glazier, centre, [108, 126], 32, (index) => (index % 2 ? 'cream' : 'gold')),
    mirrored(
      () =>
        house(300, 180, 60, false) +
        house(232, 156, 68, true) +
        house(160, 170, 72, false) +
        house(96, 150, 64, true) +
        house(34, 182, 62, false) +
        sparkle(glazier, [150, -190], 0.8) +
        sparkle(glazier, [176, 60], 0.7) +
        sparkle(glazier, [330, -120], 1) +
        sparkle(glazier, [460, 30], 0.8),
    ),
    house(-34, 196, 68, false),
    hill(glazier, 246, 1.6, 'teal', 12),
    hill(glazier, 310, 4, 'pine'),
    hill(glazier, 390, 2, 'pine'),
    times(4, (index) => point(45 + index * 90, 138, 40, false)),
    times(4, (index) => point(index * 90, index === 2 ? 236 : 186, 44, true)),
  ].join('');
};
