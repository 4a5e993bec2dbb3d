import {
  Bell,
  BookOpen,
  Captions,
  Clapperboard,
  FileText,
  Megaphone,
  Mic,
  Quote,
  Smartphone,
} from 'lucide-react';
import { brand } from '#content/brand.ts';
import type { PageMeta } from '#content/pages.ts';
import type { ShowcaseContent } from './content.ts';

/** How a showcase appears in a browser tab, and when its link is sent in a message. */
export const showcaseMeta = ({ church, purpose }: ShowcaseContent): PageMeta => ({
  title: purpose ? church : `${church}: sample content`,
  description: purpose
    ? `Made for ${church}, and ready to share.`
    : `What one sermon recording could become for ${church}.`,
  noindex: true,
});

export const showcaseHero = {
  badge: 'Sample Content Showcase',
  lead: '2 hours of raw recording transformed into professional content',
  note: 'We wrote this sample sermon to show the work. It is not a record of anything preached at this church.',
};

const sermonIn = ({ sermon: { video } }: ShowcaseContent) =>
  video && video.title !== pieceNames.video ? `“${video.title}”` : 'your sermon';

/** The top of a real church's page. A `message` in its showcase.yaml takes the lead's place. */
export const churchHero = {
  pitch: {
    badge: `Made for you by ${brand.name}`,
    lead: (showcase: ShowcaseContent) =>
      `We took ${sermonIn(showcase)} and made it ready to share, so that your people can hear it again all week.`,
  },
  delivery: {
    badge: 'Your free edit is ready',
    lead: (showcase: ShowcaseContent) =>
      `Here is what we made from ${sermonIn(showcase)}. It is yours to keep, and to post wherever you like.`,
  },
  client: {
    badge: 'Ready for your review',
    lead: (showcase: ShowcaseContent) =>
      `Here is what we made from ${sermonIn(showcase)}. Watch it, then say yes or tell us what to change.`,
  },
  empty: 'We are still preparing this page. What we make for you will appear here.',
};

/** The foot of a client's page. */
export const clientWords = {
  answer: 'Give Your Answer',
  heading: { eyebrow: 'Your answer', title: 'Is it ready to go out?' },
  approve: 'Approve',
  askForChange: 'Ask for a change',
  next: {
    title: 'The next one',
    text: 'Send us the link as soon as the recording is up.',
    action: 'Send the Next Sermon',
  },
};

const counted = (thing: string) => (count: number) => `${count} ${thing}${count === 1 ? '' : 's'}`;

/** The five things that the wizard promises, each with how many of them a page holds. */
export function delivered({ sermon, shorts, pictures = [], podcast = [] }: ShowcaseContent) {
  const quotes = pictures.filter(({ title }) => !/thumbnail/i.test(title));
  const languages = sermon.video?.subtitles?.length ?? 0;
  const subtitled = languages > 0 ? `, subtitled in ${counted('language')(languages)}` : '';
  return [
    { icon: Clapperboard, promised: 3, count: shorts.length, words: counted('short clip') },
    {
      icon: FileText,
      promised: 1,
      count: sermon.transcript ? 1 : 0,
      words: () => 'Transcribed text',
    },
    { icon: Quote, promised: 2, count: quotes.length, words: counted('quote picture') },
    { icon: Mic, promised: 1, count: podcast.length, words: counted('podcast episode') },
    {
      icon: Captions,
      promised: 1,
      count: sermon.video ? 1 : 0,
      words: () => `1 landscape video${subtitled}`,
    },
  ];
}

export const showcaseTabs = {
  label: 'Content made from this sermon',
  sermon: {
    icon: Clapperboard,
    label: 'Full Sermon',
    title: 'The whole message, ready to upload',
    lead: 'Edited and captioned, with the words to paste into YouTube and your feed.',
  },
  shorts: {
    icon: Smartphone,
    label: 'Short Videos',
    title: 'One clear thought for each day',
    lead: 'Sized for Reels, Shorts and TikTok, and readable with the sound off.',
  },
  announcements: {
    icon: Megaphone,
    label: 'Announcements',
    title: 'Invitations worth passing on',
    lead: 'Square pictures for your feed, your group chats and the screens in the lobby.',
  },
  transcript: {
    icon: FileText,
    label: 'Transcript',
    title: 'Every word, written out',
    lead: 'For your website, your small groups and anyone who would rather read.',
  },
  reminder: {
    icon: Bell,
    label: 'Reminder Post',
    title: 'Bring it back to mind midweek',
    lead: 'A gentle nudge for the days when the service feels a long way off.',
  },
  pictures: {
    icon: Quote,
    label: 'Pictures',
    title: 'Words to stop the scroll',
    lead: 'Ready for your feed, your stories and your group chats.',
  },
  podcast: {
    icon: Mic,
    label: 'Podcast',
    title: 'For the drive and the dishes',
    lead: 'The message for listening, wherever the week takes your people.',
  },
  documents: {
    icon: BookOpen,
    label: 'Documents',
    title: 'To read, print and pass around',
    lead: 'For the people who like to have it in writing.',
  },
};

/** These promise less than a sample's tabs do, since a church's page may have fewer pieces. */
export const churchTabs = {
  sermon: { lead: 'Watch it through, then give it a home on your own channel.' },
  shorts: {
    title: 'The moments that stay with you',
    lead: 'Short enough for Reels, Shorts and TikTok.',
  },
  announcements: { lead: 'For your feed, your group chats and the screens in the lobby.' },
};

/** What each piece is called on the page, to a screen reader and in the ZIP. */
export const pieceNames = {
  video: 'Full sermon',
  thumbnails: 'Thumbnail',
  youtubeTitle: 'YouTube title',
  youtubeDescription: 'YouTube description',
  socialCaption: 'Social caption',
  transcript: 'Full transcript',
  shorts: 'Short',
  announcements: 'Announcement',
  reminders: 'Reminder',
  pictures: 'Picture',
  podcast: 'Episode',
  documents: 'Document',
  subtitles: 'Subtitles',
};

export const showcaseButtons = {
  copyTitle: 'Copy Title',
  copyDescription: 'Copy Description',
  copyCaption: 'Copy Caption',
  copyTranscript: 'Copy Full Transcript',
  download: 'Download',
  downloadVideo: 'Download Video',
  downloadImage: 'Download Image',
  downloadText: 'Download Text File',
  watch: 'Watch the Full Sermon',
  copyText: 'Copy Text',
  downloadAudio: 'Download Episode',
  downloadFormat: (format: string) => `Download ${format}`,
  downloadSubtitles: (language: string) => `Download ${language} subtitles`,
  downloadFrom: (place: string) => `Download from ${place}`,
  watchOn: (place: string) => `Watch on ${place}`,
  listenOn: (place: string) => `Listen on ${place}`,
  openOn: (place: string) => `Open on ${place}`,
  read: 'Read It',
};

const places: [RegExp, string][] = [
  [/(^|\.)(youtube(-nocookie)?\.com|youtu\.be)$/, 'YouTube'],
  [/(^|\.)vimeo\.com$/, 'Vimeo'],
  [/\.mediadelivery\.net$/, 'Bunny Stream'],
  [/^(drive|docs)\.google\.com$/, 'Google Drive'],
  [/(^|\.)dropbox\.com$/, 'Dropbox'],
  [/\.spotify\.com$/, 'Spotify'],
  [/^instagram\.com$/, 'Instagram'],
  [/(^|\.)facebook\.com$|^fb\.watch$/, 'Facebook'],
  [/(^|\.)tiktok\.com$/, 'TikTok'],
];

/** How a button names the site that it opens. One that is not listed goes by its address. */
export function placeOf(link: string) {
  const host = /\/\/(?:www\.)?([^/?#]+)/.exec(link)?.[1]?.toLowerCase() ?? link;
  return places.find(([hosts]) => hosts.test(host))?.[1] ?? host;
}

export const copyWords = {
  copied: 'Copied!',
  announceCopied: (label: string) => `${label} copied to the clipboard.`,
  refused: 'Your browser would not let us copy. The text is selected, so you can copy it yourself.',
};

export const fileSize = (bytes: number) =>
  bytes < 999_000 ? `${Math.ceil(bytes / 1000)} kB` : `${Number((bytes / 1e6).toFixed(1))} MB`;

export const downloadWords = {
  all: 'Download All Content',
  starting: 'Packing your files…',
  failed: {
    title: 'The download could not be made',
    description: 'Check your connection and try again, or download each piece from its tab.',
  },
  packing: (done: number, all: number) => `Packing file ${done + 1} of ${all}…`,
  saved: { title: 'Your files are ready', description: 'Look for the ZIP in your downloads.' },
  links: {
    name: 'not-in-this-zip.txt',
    heading: 'These are kept on other sites. Open a link to watch or save one.',
  },
};
