import type { Subtitles } from '#content/videos/entry.ts';
import { extensionOf, kindOf } from '#scripts/media/kinds.ts';
import { type File, type Folder, normalizeName } from './folder.ts';
import { languageIn, languageName } from './languages.ts';
import { addressFor } from './sources.ts';

/** A browser plays only WebVTT, which is SubRip with a heading and a dot in each time. */
const asWebVtt = (subRip: string) =>
  `WEBVTT\n\n${subRip.replaceAll(/^.*-->.*$/gm, (times) => times.replaceAll(',', '.'))}\n`;

/** Premiere names subtitles after the whole of their video's name, as in `Sermon.mp4.srt`. */
export const subtitlesStem = ({ stem }: File) =>
  normalizeName(stem).replace(/\.\w+/, (ending) =>
    kindOf(`a${ending}`) === 'video' ? '' : ending,
  );

/** The language is whatever a file's name adds to one of its video's `names`. With none, English. */
export async function subtitlesFrom(folder: Folder, files: File[], names: string[]) {
  const longestFirst = names.toSorted((one, other) => other.length - one.length);
  const tracks: (Subtitles & { stem: string })[] = [];
  for (const file of files) {
    const stem = subtitlesStem(file);
    const added = stem.replace(longestFirst.find((name) => stem.includes(name)) ?? '', '');
    const words = added.match(/\p{L}[\p{L}\p{M}]*/gu)?.join(' ');
    const language = words ? languageIn(added) : 'en';
    const address = await addressFor(folder, file);
    const track =
      extensionOf(file.name) === 'srt'
        ? folder.publish(file.stem, { text: asWebVtt(folder.textIn(file) ?? '') }, 'vtt')
        : address;
    const label =
      (language && languageName(language)) ||
      (words ?? '').replace(/^./u, (first) => first.toUpperCase());
    tracks.push({ language, label, track, file: address, stem: file.stem });
  }
  // Two files of one language are told apart by their names, unless only their format differs.
  return tracks
    .map(({ stem, ...track }) => {
      const twins = tracks.filter(
        ({ label, file }) => label === track.label && file !== track.file,
      );
      if (twins.length === 0) return track;
      const isSameName = twins.every((twin) => twin.stem === stem);
      const detail = isSameName ? extensionOf(track.file).toUpperCase() : stem;
      return { ...track, label: `${track.label}, ${detail}` };
    })
    .toSorted((one, other) => one.label.localeCompare(other.label));
}
