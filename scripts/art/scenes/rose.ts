import { type Glass, type Glazier, path, polar, times } from '#scripts/art/glazier.ts';
import { skies } from '#scripts/art/palette.ts';
import { beads, courses, type DrawScene, ring } from '#scripts/art/patterns.ts';

function petals(
  { pane }: Glazier,
  turn: number,
  from: number,
  to: number,
  half: number,
  glass: Glass,
) {
  return times(12, (index) => {
    const at = (along: number, side: number) =>
      polar(from + (to - from) * along, (index + turn) * 30 + side * half);
    return pane(
      path`M${at(0, -1)} ${at(0.62, -1)}Q${at(0.88, -0.85)} ${at(1, 0)}Q${at(0.88, 0.85)} ${at(0.62, 1)}L${at(0, 1)}Z`,
      glass,
    );
  });
}

export const rose: DrawScene = (glazier, mood) => {
  const [, mid, dark, darkest] = skies[mood];
  const centre = [0, 0] as const;
  const round = glazier.view[2] === glazier.view[3];
  return [
    round ? '' : courses(glazier, centre, 302, [dark, [dark, darkest], darkest]),
    round ? '' : ring(glazier, centre, [278, 302], 48, (index) => (index % 2 ? 'ruby' : 'amber')),
    ring(glazier, centre, [150, 278], 48, () => mid),
    beads(glazier, centre, 248, 12, 23, mood === 'emerald' ? 'cobalt' : 'teal'),
    beads(glazier, centre, 248, 12, 9, 'gold'),
    petals(glazier, 0, 140, 272, 11.5, mood === 'amethyst' ? 'cobalt' : 'violet'),
    petals(glazier, 0, 140, 244, 6.3, 'ruby'),
    ring(glazier, centre, [60, 152], 24, () => 'ruby'),
    petals(glazier, 0.5, 60, 186, 13.5, 'amber'),
    petals(glazier, 0.5, 60, 152, 6.3, 'gold'),
    ring(glazier, centre, [56, 74], 24, () => 'amber'),
    glazier.disc(centre, 56, 'cream'),
    '<path d="M0-38V40M-25-11H25" stroke-width="11" stroke-linecap="butt"/>',
  ].join('');
};
