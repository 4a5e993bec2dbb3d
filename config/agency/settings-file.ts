// What agency.yaml may set. Every key is optional, and src/content/ keeps the defaults.
import { existsSync, readdirSync } from 'node:fs';
import * as v from 'valibot';
import { usesDefaults } from '#config/defaults.ts';
import type { Messages } from '#config/messages.ts';
import { videoDetails } from '#config/showcase/settings-file.ts';
import { readYaml } from '#config/yaml/read.ts';
import { entry, group, link, located, prose, words, yesOrNo } from '#config/yaml/schema.ts';
import {
  count,
  day,
  days,
  dollars,
  emailAddress,
  figure,
  jobType,
  names,
  phoneNumber,
  sitePath,
  timeZone,
} from './values.ts';

export const agencyFolder = 'agency';

export const hasAgency = () => !usesDefaults() && existsSync(agencyFolder);

const name = v.pipe(words, v.maxLength(60, 'this name has over 60 letters. Shorten it.'));

/** A list in which a title names one thing, such as a job's page. */
const titled = <Item extends v.GenericSchema<unknown, { title: string }>>(item: Item) =>
  v.pipe(
    v.array(item),
    v.checkItems(
      (one, index, all) =>
        all.findIndex(({ title }) => title.toLowerCase() === one.title.toLowerCase()) === index,
      'an entry above has the same title. Change one of them.',
    ),
  );

const claims = group({
  spotsLeft: count,
  churchesServed: figure,
  subtitleLanguages: count,
  engagement: figure,
  followersPerMonth: figure,
  hoursSaved: figure,
  satisfaction: figure,
  softwareValue: figure,
  workforceGoal: figure,
  piecesPerSermon: figure,
  shortVideosPerSermon: count,
  postsPerSermon: count,
  processSteps: count,
  uptime: figure,
  responseHours: count,
  sermonVideosPerMonth: count,
  clipsPerMonth: count,
  growthVisitors: figure,
  growthEngagement: figure,
  foundChurchOnline: figure,
});

const person = group({
  name: words,
  role: words,
  location: words,
  photo: located,
  description: prose,
  mission: prose,
  specialties: names,
});

const team = v.pipe(
  v.array(person),
  // The first two have stock roles.
  v.checkItems(
    (one, index) => index < 2 || Boolean(one.name ?? one.role),
    'this person needs a name or a role.',
  ),
);

const position = entry(
  { title: words, description: prose },
  { type: jobType, countries: names, requirements: v.array(words), posted: day },
);

export const agencySchema = group({
  name,
  email: emailAddress,
  phone: phoneNumber,
  whatsapp: phoneNumber,
  timeZone,
  social: v.array(entry({ link }, { platform: words })),
  logo: located,
  colors: group({ dark: located, highlight: located, accent: located }),
  legalName: words,
  address: prose,
  price: dollars,
  planName: name,
  planIncludes: v.array(words),
  deliveryDays: days,
  addOns: titled(entry({ title: words, price: dollars }, { description: prose })),
  claims,
  team,
  testimonials: v.array(entry({ quote: prose, name: words }, { church: words, photo: located })),
  questions: v.array(entry({ question: words }, { answer: prose })),
  positions: titled(position),
  homeVideos: v.array(entry({ file: located }, videoDetails)),
  portfolio: titled(
    entry(
      { title: words },
      {
        description: prose,
        videos: v.array(entry({ file: located }, { ...videoDetails, description: prose })),
      },
    ),
  ),
  samplePages: yesOrNo,
  oldAddresses: v.array(entry({ from: sitePath, to: sitePath }, {})),
});

export type Agency = v.InferOutput<typeof agencySchema>;

/** Notepad adds `.txt` to a name without showing it. */
export const isAgencyFile = (name: string) => /^agency\.ya?ml(\.txt)?$/i.test(name);

export function agencyFile() {
  const name = hasAgency() && readdirSync(agencyFolder).find(isAgencyFile);
  return name ? `${agencyFolder}/${name}` : undefined;
}

export const readAgency = (file: string, messages: Messages): Agency | undefined =>
  readYaml(file, agencySchema, messages);
