import type { Mood, Scene, Shape } from '#content/art.ts';
import { createGlazier, type View } from './glazier.ts';
import { lead } from './palette.ts';
import { type DrawScene, ring } from './patterns.ts';
import { church, mountain, star, sunrise, tree } from './scenes/land.ts';
import { rose } from './scenes/rose.ts';

const drawings: Record<Scene, DrawScene> = {
  rose,
  'sunrise-left': sunrise(-1),
  sunrise: sunrise(0),
  'sunrise-right': sunrise(1),
  boat: rose,
  book: rose,
  church,
  crown: rose,
  dove: rose,
  lamp: rose,
  lily: rose,
  mountain,
  shield: rose,
  star,
  tree,
  vine: rose,
  water: rose,
  wheat: rose,
};

/** A figure fits within 260 of the origin. A tall window leaves room below it for a title. */
const views: Record<Shape, View> = {
  round: [-310, -310, 620, 620],
  tall: [-225, -345, 450, 800],
  wide: [-560, -315, 1120, 630],
};

/** One stained-glass window as an SVG document. */
export function drawWindow(scene: Scene, shape: Shape, mood: Mood) {
  const view = views[shape];
  const glazier = createGlazier(view, 7_654_321);
  let panes = drawings[scene](glazier, mood);
  if (shape === 'round') {
    const border = mood === 'ruby' ? 'cobalt' : 'ruby';
    panes =
      `<clipPath id="round"><circle r="280"/></clipPath><g clip-path="url(#round)">${panes}</g>` +
      ring(glazier, [0, 0], [278, 302], 48, (index) => (index % 2 ? border : 'amber'));
  }
  const backing =
    shape === 'round'
      ? `<circle r="306" fill="${lead}"/>`
      : `<path d="M${view[0]} ${view[1]}h${view[2]}v${view[3]}H${view[0]}Z" fill="${lead}"/>`;
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="${view.join(' ')}" width="${view[2]}" height="${view[3]}">${glazier.gradients()}${backing}${glazier.leaded(panes)}</svg>`;
}
