import type { Mood, Scene, Shape } from '#content/art.ts';
import { createGlazier, type View } from './glazier.ts';
import { lead } from './palette.ts';
import { type DrawScene, ring } from './patterns.ts';
import { book, crown, lamp, shield } from './scenes/emblems.ts';
import { church, mountain, star, sunrise, tree } from './scenes/land.ts';
import { dove, lily, vine, wheat } from './scenes/living.ts';
import { rose } from './scenes/rose.ts';
import { boat, water } from './scenes/sea.ts';

const drawings: Record<Scene, DrawScene> = {
  rose,
  'sunrise-left': sunrise(-1),
  sunrise: sunrise(0),
  'sunrise-right': sunrise(1),
  boat,
  book,
  church,
  crown,
  dove,
  lamp,
  lily,
  mountain,
  shield,
  star,
  tree,
  vine,
  water,
  wheat,
};

/** A figure fits within 260 of the origin. A tall window leaves room below it for a title. */
const views: Record<Shape, View> = {
  round: [-310, -310, 620, 620],
  tall: [-225, -345, 450, 800],
  wide: [-560, -315, 1120, 630],
};

/** An overlay that lightens the middle and darkens the edges, as if the sun were behind it. */
const daylight = (reach: number) =>
  `<radialGradient id="daylight" gradientUnits="userSpaceOnUse" cx="0" cy="0" r="${reach}"><stop stop-color="#fff6d6" stop-opacity=".16"/><stop offset=".5" stop-color="#fff6d6" stop-opacity="0"/><stop offset=".6" stop-color="${lead}" stop-opacity="0"/><stop offset="1" stop-color="${lead}" stop-opacity=".22"/></radialGradient>`;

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
  const [left, top, width, height] = view;
  const whole = (fill: string) =>
    shape === 'round'
      ? `<circle r="305" fill="${fill}"/>`
      : `<path d="M${left} ${top}h${width}v${height}H${left}Z" fill="${fill}"/>`;
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="${view.join(' ')}" width="${width}" height="${height}">`,
    daylight(shape === 'round' ? 305 : 620),
    glazier.gradients(panes),
    whole(lead),
    glazier.leaded(panes),
    whole('url(#daylight)'),
    '</svg>',
  ].join('');
}
