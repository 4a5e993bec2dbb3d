/** The colour of the glass behind a scene's figure. */
export const moods = ['sapphire', 'ruby', 'emerald', 'amethyst'] as const;
export type Mood = (typeof moods)[number];

/** `round` is a circular window on a clear ground, `tall` is 9:16 and `wide` is 16:9. */
export const shapes = ['round', 'tall', 'wide'] as const;
export type Shape = (typeof shapes)[number];

/** Every scene that scripts/art draws, with the mood that suits it best. */
export const scenes = {
  rose: 'sapphire',
  'sunrise-left': 'sapphire',
  sunrise: 'sapphire',
  'sunrise-right': 'sapphire',
  boat: 'amethyst',
  book: 'ruby',
  church: 'sapphire',
  crown: 'amethyst',
  dove: 'sapphire',
  lamp: 'amethyst',
  lily: 'ruby',
  mountain: 'ruby',
  shield: 'emerald',
  star: 'sapphire',
  tree: 'ruby',
  vine: 'emerald',
  water: 'amethyst',
  wheat: 'sapphire',
} as const satisfies Record<string, Mood>;
export type Scene = keyof typeof scenes;

/** The address of a stained-glass picture, which the build writes to public/art. */
export const art = (scene: Scene, shape: Shape, mood: Mood = scenes[scene]) =>
  `/art/${scene}-${shape}-${mood}.svg`;
