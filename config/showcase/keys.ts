/** What a `showcase.yaml` may set, at each of its three levels. */
export const keys = {
  page: [
    'church',
    'free sample',
    'message',
    'picture',
    'window',
    'shared folder',
    'downloads open folder',
  ],
  piece: ['file', 'title', 'label', 'caption', 'description', 'poster', 'subtitles', 'download'],
  sermon: [
    'file',
    'title',
    'label',
    'poster',
    'subtitles',
    'download',
    'youtube title',
    'youtube description',
    'social caption',
    'transcript',
  ],
} as const;

export const lists = [
  'shorts',
  'pictures',
  'announcements',
  'reminders',
  'podcast',
  'documents',
] as const;

/** The keys that hold other keys. All the rest hold text. */
export const groups: readonly string[] = ['sermon', 'thumbnails', ...lists];

const otherNames = new Map([
  ['link', 'file'],
  ['url', 'file'],
  ['video', 'file'],
  ['image', 'file'],
  ['audio', 'file'],
  ['clips', 'shorts'],
  ['quotes', 'pictures'],
]);

const known = [...Object.values(keys).flat(), ...groups];
const letters = (text: string) => text.toLowerCase().replaceAll(/[\s_-]/g, '');

/** A phone capitalises the first word of a line, so spelling counts and letter case does not. */
export const canonicalKey = (typed: string) =>
  otherNames.get(letters(typed)) ?? known.find((key) => letters(key) === letters(typed));
