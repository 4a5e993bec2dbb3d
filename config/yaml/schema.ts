// The parts from which a file's Valibot schema is built. The reader gives every text to the schema
// as a `Value`, and leaves out what is blank.
import * as v from 'valibot';

/** A text, and the line that a message about it names. */
export type Value = { text: string; line: number };

type Traits = {
  /** It may run over several lines. */
  isProse?: boolean;
  /** It is the owner's own words, in which a `#` may be meant. */
  isWords?: boolean;
  /** Leaving it blank differs from leaving it out. */
  keepsBlank?: boolean;
};

const value = (traits: Traits) =>
  v.pipe(
    v.custom<Value>(() => true),
    v.metadata(traits),
  );
const toText = v.transform(({ text }: Value) => text);

/** A file's name, a link or the like, with its line for the checks that come later. */
export const located = value({});
export const locatedProse = value({ isProse: true, isWords: true });
export const plain = v.pipe(located, toText);
export const plainOrBlank = v.pipe(value({ keepsBlank: true }), toText);
export const prose = v.pipe(locatedProse, toText);
export const words = v.pipe(
  value({ isWords: true }),
  v.transform(({ text }) => text.replaceAll(/\s+/g, ' ')),
);

export const yesOrNo = v.pipe(
  plain,
  v.regex(
    /^(y|yes|true|on|no?|false|off)\.?$/i,
    ({ input }) => `"${input}" is not an answer here. Write yes or no.`,
  ),
  v.transform((text) => /^(y|t|on)/i.test(text)),
);

/** People leave off `https://`, and a mail program puts brackets around a link. */
export function asLink(typed: string) {
  const text = typed.replace(/^<(.*)>$/, '$1');
  const link = /^([\w-]+\.)+[a-z]{2,}\/|^www\./i.test(text) ? `https://${text}` : text;
  return /^https?:/i.test(link) ? link.replace(/^https?/i, 'https') : undefined;
}

export const isLink = (text: string) =>
  /^https:\/\/[^\s/]+\.\S+$/.test(asLink(text) ?? '') && URL.canParse(asLink(text) ?? '');

export const notALink = (text: string) =>
  `"${text}" is not a link. Paste the whole address, from https:// on.`;

export const link = v.pipe(
  plain,
  v.check(isLink, ({ input }) => notALink(input)),
  v.transform((text) => asLink(text) ?? text),
);

/** `youtubeTitle` is typed as "youtube title". */
export const inWords = (key: string) =>
  key.replaceAll(/[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`);

/** Settings that may all be left out. */
export const group = <Entries extends v.ObjectEntries>(entries: Entries) =>
  v.partial(v.object(entries));

/** One item of a list. A text alone, as in `- Hope.mp4`, sets its first key. */
export const entry = <Needed extends v.ObjectEntries, Others extends v.ObjectEntries>(
  needed: Needed,
  others: Others,
) =>
  v.object({ ...needed, ...group(others).entries }, ({ path }) => {
    const key = inWords(String(path?.[0].key));
    return `this entry has no ${key}. Write it after "${key}:", or remove the entry.`;
  });

/** A schema, as the reader sees it: a group with `entries`, a list of an `item`, or a text. */
export type Shape = v.GenericSchema & {
  wrapped?: Shape;
  entries?: Record<string, Shape>;
  item?: Shape;
};

export const isText = (shape?: Shape) => shape?.type === 'custom';
export const traitsOf = (shape?: Shape): Traits => (shape ? v.getMetadata(shape) : {});

const otherNames: Record<string, string> = {
  link: 'file',
  url: 'file',
  video: 'file',
  image: 'file',
  audio: 'file',
  clips: 'shorts',
  quotes: 'pictures',
  colours: 'colors',
};

export const letters = (text: string) => text.toLowerCase().replaceAll(/[\s_-]/g, '');

/** A phone capitalises the first word of a line, so spelling counts and letter case does not. */
export function findKey(parent: Shape | undefined, typed: string) {
  const entries = Object.entries((parent?.item ?? parent)?.entries ?? {});
  const named = (name?: string) => entries.find(([key]) => letters(key) === name);
  const [key, shape] = named(letters(typed)) ?? named(otherNames[letters(typed)]) ?? [];
  return key && shape ? { key, shape: shape.wrapped ?? shape } : undefined;
}

/** Whether any level of the file has this key. */
export const hasKey = (shape: Shape, typed: string): boolean =>
  Boolean(findKey(shape, typed)) ||
  Object.values((shape.item ?? shape).entries ?? {}).some((one) =>
    hasKey(one.wrapped ?? one, typed),
  );
