// What a showcase.yaml may set.
import * as v from 'valibot';
import type { Messages } from '#config/messages.ts';
import { readYaml } from '#config/yaml/read.ts';
import {
  entry,
  group,
  link,
  located,
  locatedProse,
  plain,
  prose,
  words,
  yesOrNo,
} from '#config/yaml/schema.ts';
import { maxChurchNameLength } from './names.ts';

/** A lead's id, or at least its first 8 characters. */
export const leadId = /^[\da-f]{8}[\da-f-]{0,28}$/i;

/** The details of a video, wherever it is shown. */
export const videoDetails = { title: words, label: words, poster: located, subtitles: located };

const piece = entry(
  { file: located },
  { ...videoDetails, caption: prose, description: prose, download: link },
);
const pieces = v.array(piece);

const church = v.pipe(
  words,
  v.maxLength(
    maxChurchNameLength,
    `this name has over ${maxChurchNameLength} letters. Shorten it.`,
  ),
);

const others = group({
  freeSample: yesOrNo,
  client: yesOrNo,
  lead: v.pipe(
    plain,
    v.toLowerCase(),
    v.regex(leadId, "write a lead's id, as the desk shows it at the foot of the lead."),
  ),
  message: prose,
  picture: located,
  window: located,
  sharedFolder: link,
  downloadsOpenFolder: yesOrNo,
  sermon: group({
    file: located,
    ...videoDetails,
    download: link,
    youtubeTitle: words,
    youtubeDescription: prose,
    socialCaption: prose,
    transcript: locatedProse,
    thumbnails: pieces,
  }),
  shorts: pieces,
  pictures: pieces,
  announcements: pieces,
  reminders: pieces,
  podcast: pieces,
  documents: pieces,
});

const schema = v.object(
  { church, ...others.entries },
  'the church has no name. Add a line such as "church: Grace Chapel".',
);

export type Settings = v.InferOutput<typeof schema>;
export type Piece = Partial<v.InferOutput<typeof piece>>;

/** Notepad adds `.txt` to a name without showing it. */
export const isSettingsFile = (name: string) => /^showcase\.ya?ml(\.txt)?$/i.test(name);

export const readSettings = (file: string, messages: Messages): Settings | undefined =>
  readYaml(file, schema, messages);
