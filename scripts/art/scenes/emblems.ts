import { palette } from '#theme/palette.ts';
import { came, mirrored, type Point, path, place, times } from '#scripts/art/glazier.ts';
import {
  beads,
  type DrawScene,
  hills,
  leaf,
  rays,
  ring,
  rod,
  sky,
  sparkle,
} from '#scripts/art/patterns.ts';

export const lamp: DrawScene = (glazier, mood) => {
  const { pane, disc, inlay } = glazier;
  const glow: Point = [0, -84];
  const bowl = 'M-150 50H150C146 120 80 156 0 156S-146 120-150 50Z';
  const ribs = times(7, (index) =>
    pane(
      path`M${index * 46 - 161} 84h46L${index * 12 - 30} 170h-12Z`,
      index % 2 ? 'amber' : 'gold',
    ),
  );
  return [
    sky(glazier, mood, glow),
    rays(glazier, glow, [104, 186], 14),
    ring(glazier, glow, [10, 108], 14, () => ['cream', 'gold']),
    hills(glazier, 232),
    mirrored(
      () =>
        rod('M130 62c54-40 88 30 34 50c-20 8-36 4-46 2', 10, palette.gold) +
        sparkle(glazier, [380, -90], 1),
    ),
    pane(
      'M4-204C8-150 70-122 66-52C64-4 32 22 0 22S-66-4-66-52C-66-82-50-100-38-118C-36-100-30-94-24-90C-34-134-20-174 4-204Z',
      'ruby',
    ),
    pane(
      'M4-140C10-100 44-84 42-38C40-4 20 20 0 20S-42-2-42-36C-42-52-36-62-30-70C-24-58-18-56-12-56C-18-86-10-116 4-140Z',
      'amber',
    ),
    pane('M2-68C8-44 22-32 20-10S8 20 0 20-20 10-20-10-4-44 2-68Z', 'white'),
    pane('M-26 16H26L34 40H-34Z', 'oak'),
    pane('M-150 52Q-90 26 0 26T150 52Z', 'amber'),
    pane('M-18 150H18Q14 196 70 214H-70Q-14 196-18 150Z', 'amber'),
    pane('M-84 212H84V234H-84Z', 'gold'),
    inlay(bowl, ribs + pane('M-160 50H160V88H-160Z', 'teal')),
    times(7, (index) => disc([index * 39 - 117, 69], 9, index % 2 ? 'ruby' : 'cream')),
    pane('M-28 154H28V172H-28Z', 'ruby'),
  ].join('');
};

export const book: DrawScene = (glazier, mood) => {
  const { pane } = glazier;
  const glow: Point = [0, -70];
  const verses = times(5, (index) => `M26 ${22 + index * 27}q54-30 ${118 + index * 3}-12`);
  return [
    sky(glazier, mood, glow),
    rays(glazier, glow, [104, 192], 14),
    ring(glazier, glow, [10, 108], 14, () => 'cream'),
    pane('M-11-20V-98H-48V-120H-11V-158H11V-120H48V-98H11V-20Z', 'cobalt'),
    hills(glazier, 226),
    mirrored(
      () =>
        pane('M0 30 192 6 206 184Q100 170 24 196H0Z', mood === 'sapphire' ? 'ruby' : 'cobalt') +
        pane('M0 20 180-8 190 166Q80 146 0 180Z', 'gold') +
        pane('M0 6C40-34 110-42 164-24L174 146C110 128 44 136 0 174Z', 'white') +
        came(verses, 3.5) +
        sparkle(glazier, [390, -80], 1),
    ),
    pane('M-2 6 16-6Q26 110 30 236L12 220-4 240Z', 'ruby'),
  ].join('');
};

export const shield: DrawScene = (glazier, mood) => {
  const { pane, inlay, disc } = glazier;
  const outline =
    'M0-188Q66-142 146-146C156 20 120 130 0 200C-120 130-156 20-146-146Q-66-142 0-188Z';
  const field = 'M0-156Q56-120 120-120C126 20 96 110 0 170C-96 110-126 20-120-120Q-56-120 0-156Z';
  const lozenges = times(48, (index) => {
    const row = Math.floor(index / 6);
    const [x, y] = [(index % 6) * 60 - 150 + (row % 2) * 30, row * 46 - 196];
    return pane(path`M${x} ${y}l30 46v60h-60v-60Z`, x < 0 === y < -70 ? 'cobalt' : 'ruby');
  });
  return [
    sky(glazier, mood),
    rays(glazier, [0, 0], [150, 262], 16, ['amber', 'cream']),
    inlay(
      outline,
      ring(glazier, [0, 0], [20, 260], 18, () => 'gold'),
    ),
    inlay(
      field,
      lozenges +
        pane('M-22-170H22V-40H-22Z', 'white') +
        pane('M-22-40H22V70H-22Z', 'white') +
        pane('M-22 70H22V180H-22Z', 'white') +
        mirrored(() => pane('M0-56H130V-12H0Z', 'white')),
    ),
    disc([0, -34], 34, 'gold'),
    disc([0, -34], 16, 'ruby'),
    mirrored(() => sparkle(glazier, [400, 0], 1.2)),
  ].join('');
};

export const crown: DrawScene = (glazier, mood) => {
  const { pane, disc } = glazier;
  const laurel = times(7, (index) =>
    place(
      [0, 0],
      172 - index * 13,
      leaf(glazier, [0, -208], -58, [56, 26], ['leaf']) +
        leaf(glazier, [0, -208], -122, [56, 26], ['teal']),
    ),
  );
  return [
    sky(glazier, mood),
    beads(glazier, [0, 0], 310, 20, 10, 'gold'),
    mirrored(() => laurel + sparkle(glazier, [128, -176], 0.9)),
    pane('M-134 30C-150-120 150-120 134 30Z', 'ruby'),
    mirrored(
      () =>
        pane('M96 60 100 4Q146-4 172-70L134 76Z', 'amber') +
        pane('M36 52 40-6Q76-24 92-104L72 56Z', 'gold') +
        pane('M72 56 92-104Q94-24 116-4L104 64Z', 'amber') +
        pane('M0-140Q10-40 48-12L40 54H0Z', 'gold') +
        disc([174, -78], 15, 'white') +
        disc([92, -114], 15, 'white') +
        disc([78, 10], 10, 'teal'),
    ),
    pane('M-8-140V-178H-28V-194H-8V-216H8V-194H28V-178H8V-140Z', 'gold'),
    disc([0, -142], 16, 'white'),
    pane('M0-40 20-4 0 32-20-4Z', 'cobalt'),
    pane('M-138 62Q0 30 138 62L130 116Q0 88-130 116Z', 'gold'),
    pane('M-134 112Q0 84 134 112Q142 124 132 136Q0 110-132 136Q-142 124-134 112Z', 'white'),
    mirrored(() => pane('M54 58 70 76 52 92 36 74Z', 'teal') + disc([102, 82], 12, 'cobalt')),
    disc([0, 73], 16, 'ruby'),
  ].join('');
};
