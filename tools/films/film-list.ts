import type { Mood, Scene } from '#content/art.ts';

export type Film = {
  shape: 'tall' | 'wide';
  scene: Scene;
  mood?: Mood;
  /** From the King James Version, word for word. Each phrase appears in turn. */
  phrases: string[];
  reference: string;
};

const film =
  (shape: Film['shape']) =>
  (scene: Scene, reference: string, verse: string, mood?: Mood): Film => ({
    shape,
    scene,
    mood,
    reference,
    phrases: verse.split(' / '),
  });
const tall = film('tall');
const wide = film('wide');

export const films: Record<string, Film> = {
  'morning-mercies': tall(
    'sunrise',
    'Lamentations 3:22-23',
    'His compassions fail not. / They are new every morning: / great is thy faithfulness.',
  ),
  'light-of-the-world': tall(
    'star',
    'John 8:12',
    'I am the light of the world: / he that followeth me / shall not walk in darkness',
  ),
  'come-and-see': tall(
    'church',
    'Psalm 34:8',
    'O taste and see / that the LORD is good: / blessed is the man that trusteth in him.',
  ),
  'victory-in-jesus': tall(
    'crown',
    '1 Corinthians 15:57',
    'But thanks be to God, / which giveth us the victory / through our Lord Jesus Christ.',
  ),
  'rewired-for-victory': tall(
    'tree',
    'Romans 12:2',
    'Be not conformed to this world: / but be ye transformed / by the renewing of your mind',
  ),
  'armor-on': tall(
    'shield',
    'Ephesians 6:11',
    'Put on the whole / armour of God, / that ye may be able to stand',
  ),
  'strength-in-god': tall(
    'rose',
    'Psalm 46:1',
    'God is our refuge / and strength, / a very present help in trouble.',
  ),
  'eternal-values': tall(
    'book',
    'Matthew 6:21',
    'For where your treasure is, / there will your heart / be also.',
  ),
  'time-with-god': tall('dove', 'Psalm 46:10', 'Be still, / and know / that I am God'),
  'peace-be-still': tall(
    'boat',
    'Mark 4:39',
    'Peace, be still. / And the wind ceased, / and there was a great calm.',
    'sapphire',
  ),
  'the-true-vine': tall('vine', 'John 15:5', 'I am the vine, / ye are the branches'),
  'consider-the-lilies': tall(
    'lily',
    'Matthew 6:28',
    'Consider the lilies of the field, / how they grow; / they toil not, neither do they spin',
  ),
  'a-lamp-to-my-feet': tall(
    'lamp',
    'Psalm 119:105',
    'Thy word is a lamp / unto my feet, / and a light unto my path.',
  ),
  'in-due-season': tall(
    'wheat',
    'Galatians 6:9',
    'In due season / we shall reap, / if we faint not.',
  ),
  'lift-your-eyes': tall(
    'mountain',
    'Psalm 121:2',
    'My help cometh / from the LORD, / which made heaven and earth.',
  ),
  'living-water': tall(
    'water',
    'John 7:37',
    'If any man thirst, / let him come unto me, / and drink.',
  ),
  'more-than-conquerors': wide(
    'crown',
    'Romans 8:37',
    'In all these things / we are more than conquerors / through him that loved us.',
    'sapphire',
  ),
  'the-lord-is-thy-keeper': wide(
    'mountain',
    'Psalm 121:5',
    'The LORD is thy keeper: / the LORD is thy shade / upon thy right hand.',
    'sapphire',
  ),
  'abide-in-me': wide('vine', 'John 15:4', 'Abide in me, / and I in you.', 'amethyst'),
};
