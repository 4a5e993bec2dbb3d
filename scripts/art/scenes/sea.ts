import { came, mirrored, type Point, times } from '#scripts/art/glazier.ts';
import { dawn, type DrawScene, ring, rod, sky, waves } from '#scripts/art/patterns.ts';

const deep: Parameters<typeof waves>[2] = [
  ['white', 'aqua'],
  ['aqua', 'teal'],
  ['sky', 'cobalt'],
  ['cobalt', 'navy'],
  ['teal', 'pine'],
  ['cobalt', 'navy'],
  ['teal', 'pine'],
];

export const water: DrawScene = (glazier, mood) => {
  const { pane, inlay } = glazier;
  const centre: Point = [0, -50];
  const drop = 'M0-206C26-140 96-84 96-8A96 96 0 0 1-96-8C-96-84-26-140 0-206Z';
  return [
    sky(glazier, mood, centre),
    ring(glazier, centre, [108, 166], 26, () => ['gold', 'amber']),
    ring(glazier, centre, [20, 108], 26, () => 'gold'),
    inlay(
      drop,
      [
        pane(drop, 'cobalt'),
        pane('M0-206C10-120 76-70 66-8A76 76 0 0 1-96 10V-206Z', 'sky'),
        pane('M0-206C-6-110 40-70 34-16A54 54 0 0 1-72-14C-70-80-20-130 0-206Z', 'aqua'),
        pane('M-14-104C-16-66 2-50 0-22A24 24 0 0 1-48-22C-46-54-26-74-14-104Z', 'white'),
        came('M20-74 60-104M34-16H96M14 26 54 72M-34 36-46 80M-70-2-96 12'),
      ].join(''),
    ),
    mirrored(() =>
      times(2, (index) =>
        glazier.disc([150 + index * 34, 66 - index * 30], 12 - index * 4, 'aqua'),
      ),
    ),
    waves(glazier, 122, deep),
  ].join('');
};

export const boat: DrawScene = (glazier, mood) => {
  const { pane, inlay, disc } = glazier;
  const mainsail = 'M10-196C100-140 156-50 150 52Q80 30 10 52Z';
  const foresail = 'M-12-170C-50-100-120-20-160 50Q-84 32-12 52Z';
  const hull = 'M-196 52Q-150 84 0 84T196 52C180 130 130 176 80 180H-80C-130 176-180 130-196 52Z';
  const stripes = times(6, (index) =>
    pane(`M0 ${index * 44 - 200}q90-22 170 10V70H0Z`, index % 2 ? 'ruby' : 'white'),
  );
  return [
    dawn(glazier, mood, [-96, -84], 50, 40),
    waves(glazier, 108, [['sky', 'cobalt']]),
    inlay(mainsail, stripes),
    inlay(
      foresail,
      pane(foresail, 'white') +
        pane('M-12-170Q-30-40-70 60H0Z', 'pearl') +
        came('M-80-60Q-40-66 0-54M-130-2Q-60-14 0 0'),
    ),
    pane('M0-246Q34-250 70-228Q36-226 0-212Z', 'cobalt'),
    rod('M0-244V90', 9, '#a85a2c'),
    inlay(
      hull,
      pane(hull, 'gold') +
        pane('M-200 76Q-150 110 0 110T200 76V190H-200Z', 'oak') +
        pane('M-200 106Q-150 140 0 140T200 106V190H-200Z', 'oak') +
        came('M-60 110V138M60 110V138M0 140V180M-120 132V170M120 132V170'),
    ),
    times(5, (index) => disc([index * 60 - 120, 97 - Math.abs(index - 2) ** 2 * 2], 6, 'ruby')),
    waves(glazier, 172, deep.slice(0, 6)),
  ].join('');
};
