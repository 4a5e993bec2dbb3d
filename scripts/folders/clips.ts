// Makes a video's entry for a page, from a file or a link: for showcases and the agency alike.
import type { Piece } from '#config/showcase/settings-file.ts';
import type { Shape } from '#content/art.ts';
import { placeOf, showcaseButtons } from '#content/showcases/words.ts';
import type { Playable } from '#content/videos/entry.ts';
import { hashOf } from '#scripts/media/cache.ts';
import { hasFfmpeg } from '#scripts/media/ffmpeg.ts';
import { goodFrame } from '#scripts/media/frames.ts';
import { measure } from '#scripts/media/recordings.ts';
import { isDropboxPage, playerFor } from '#scripts/media/thumbnails.ts';
import { clock } from './admit.ts';
import { type File, type Folder, normalizeName } from './folder.ts';
import {
  type Address,
  addressFor,
  fetchedPicture,
  isFile,
  isInPublic,
  pictureFor,
  smallAddress,
  type Source,
  sourceOf,
} from './sources.ts';
import { subtitlesFrom } from './subtitles.ts';
import { titleFrom } from './titles.ts';
import { windowNamed } from './windows.ts';

/** A file or a link, with what was typed about it and the files that belong to it. */
export type Placed = {
  source: Source;
  typed: Piece;
  poster?: Source;
  captionFile?: File;
  subtitles: Source[];
};

export function withNamedFiles(folder: Folder, typed: Piece, source: Source): Placed {
  const subtitles = typed.subtitles && sourceOf(folder, typed.subtitles, ['subtitles']);
  const poster =
    typed.poster && !windowNamed(typed.poster, 'tall')
      ? sourceOf(folder, typed.poster, ['picture'])
      : undefined;
  return { source, typed, poster, subtitles: subtitles ? [subtitles] : [] };
}

export const titleOf = (folder: Folder, { source, typed }: Placed) =>
  typed.title ?? (isFile(source) ? titleFrom(folder, source) : '');

/** A link that we have no player for opens its own site, but a video site's must name a video. */
function playsHere(folder: Folder, link: Address) {
  const { address, line } = link;
  if (playerFor(address)) return isInPublic(link) || !isDropboxPage(address);
  if (/^https:\/\/([\w-]+\.)*(youtube\.com|youtu\.be|vimeo\.com)\//.test(address))
    folder.report(
      line,
      'this link does not lead to one video. Open the video, press Share, and paste the link that it gives.',
    );
  return false;
}

/** The frame is taken from the web copy at `url`, which is upright and in ordinary colours. */
async function frameOf(folder: Folder, url: string, stem: string) {
  const copy = folder.published.get(url);
  if (!copy || !('path' in copy) || !hasFfmpeg()) return undefined;
  const { path } = copy;
  const frame = await folder.from({ path: `${folder.path}/${stem}`, kind: 'video' }, async () =>
    goodFrame(() => path, await hashOf(path), (await measure(path)).seconds),
  );
  return frame && smallAddress(folder, frame, stem, 'poster');
}

type Setting = {
  /** The title of a video that has none. */
  fallback: string;
  shape: Shape;
  /** Stands in when no poster can be had. */
  glass: (shape: Shape) => string;
  /** What its subtitles may be named after, besides its file and its title. */
  names?: string[];
};

export async function clipFrom(folder: Folder, piece: Placed, setting: Setting): Promise<Playable> {
  const { source, typed, subtitles } = piece;
  const { fallback, shape, glass, names = [] } = setting;
  const url = await addressFor(folder, source);
  const stem = isFile(source) ? source.stem : 'video';
  const isElsewhere = !isFile(source) && !playsHere(folder, source);

  function poster() {
    if (piece.poster) return pictureFor(folder, piece.poster, 'poster');
    if (typed.poster) return windowNamed(typed.poster, shape);
    const isLink = !isFile(source) && !isInPublic(source);
    return isLink ? fetchedPicture(folder, source, 'poster') : frameOf(folder, url, stem);
  }

  const ownNames = [stem, typed.title ?? [], names].flat().map(normalizeName);
  const tracks = await subtitlesFrom(folder, subtitles.filter(isFile), ownNames);
  const [captions] = subtitles.flatMap((one) => (isFile(one) ? [] : one.address));
  return {
    title: titleOf(folder, piece) || fallback,
    label:
      typed.label ?? (isFile(source) && source.recording ? clock(source.recording.seconds) : ''),
    url,
    poster: (await poster()) ?? glass(shape),
    captions,
    subtitles: tracks.length > 0 ? tracks : undefined,
    elsewhere: isElsewhere ? showcaseButtons.watchOn(placeOf(url)) : undefined,
  };
}
