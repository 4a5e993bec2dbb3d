import { createHash } from 'node:crypto';
import type { Value } from '#config/yaml/schema.ts';
import { art, moods, type Scene, scenes, type Shape } from '#content/art.ts';

const sceneNames = Object.keys(scenes) as Scene[];

/** The stained glass that an owner names by its scene and, if they like, its colour: `vine ruby`. */
export function windowNamed({ text }: Value, shape: Shape) {
  const [first, second, ...rest] = text.toLowerCase().split(/[\s,]+/);
  const scene = sceneNames.find((name) => name === first);
  const mood = moods.find((name) => name === second);
  return scene && (mood || !second) && rest.length === 0 ? art(scene, shape, mood) : undefined;
}

export const windowChoices = `Choose from ${sceneNames.join(', ')}. A colour may follow: ${moods.join(', ')}.`;

// Neighbours in this order differ in colour, so any run of them makes a lively row.
const rotation: Scene[] = [
  'dove',
  'tree',
  'vine',
  'lamp',
  'wheat',
  'mountain',
  'shield',
  'water',
  'star',
  'lily',
  'sunrise',
  'boat',
  'book',
  'church',
  'crown',
];

/** Hands out windows for pieces with no picture. Each church starts at a place of its own. */
export function windowsFor(church: string) {
  let turn = createHash('sha256').update(church).digest().readUInt8();
  return (shape: Shape) => art(rotation[turn++ % rotation.length] ?? 'rose', shape);
}
