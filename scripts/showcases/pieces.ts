import { posix } from 'node:path';
import type { Attachment, Clip, Post, Still } from '#content/showcases/content.ts';
import type { Shape } from '#content/art.ts';
import { fileSize } from '#content/showcases/words.ts';
import { readVideoAddress } from '#effects/players/address.ts';
import { extensionOf, type File, type Folder } from './folder.ts';
import { smallCopy } from './small-pictures.ts';
import type { Placed } from './sorting.ts';
import { addressFor, isFile, linkIn, type Source } from './sources.ts';
import { subtitlesFrom } from './subtitles.ts';
import type { VideoFacts } from './videos.ts';
import { windowNamed } from './windows.ts';

/** "02 grace_is_enough.mp4" is "Grace is enough". A camera's "IMG_2041" says nothing. */
function titleFrom(source: Source) {
  if (!isFile(source) || /^(img|dsc[fn]?|pxl|vid|mvi|gopr)?[\d\s_-]+$/i.test(source.stem))
    return '';
  const spaced = source.stem.replaceAll(/\s/.test(source.stem) ? /_+/g : /[_-]+/g, ' ');
  const title = spaced.replace(/^(0\d+\s|\d+\s*[.)-]\s)[\s.-]*/, '').trim();
  // A word that is there to choose the tab is no part of the title.
  return title
    .replace(/^(announcement|reminder|quote|short|clip)\s*[-–]\s+/i, '')
    .replace(/^./u, (first) => first.toUpperCase());
}

function clock(seconds: number) {
  const whole = Math.max(1, Math.round(seconds));
  return `${Math.floor(whole / 60)}:${String(whole % 60).padStart(2, '0')}`;
}

/** Turns the sorted files and links into the pieces that the page shows. */
export function pieceMaker(
  folder: Folder,
  videos: Map<File, VideoFacts>,
  nextWindow: (shape: Shape) => string,
) {
  const shared = ({ source, typed, captionFile }: Placed, fallback: string) => ({
    title: typed.title?.text.replaceAll(/\s+/g, ' ') || titleFrom(source) || fallback,
    caption: typed.caption?.text ?? (captionFile && folder.textIn(captionFile)),
    download: typed.download && linkIn(folder, typed.download),
  });

  async function shown(source: Source, size: 'preview' | 'medallion' = 'preview') {
    if (isFile(source)) return smallCopy(folder, source, size);
    if (source.kind !== 'picture')
      folder.report(
        source.line,
        'this link leads to a page, not straight to a picture. Save the picture, drop it into the folder, and write its name here.',
      );
    return source.address;
  }

  /** A link that we have no player for opens its own site, but a video site's must name a video. */
  function playsElsewhere(source: Source) {
    if (isFile(source)) return false;
    try {
      readVideoAddress({ title: '', url: source.address }, 'https://example.com');
      return false;
    } catch {
      if (/^https:\/\/([\w-]+\.)*(youtube\.com|youtu\.be|vimeo\.com)\//.test(source.address))
        folder.report(
          source.line,
          'this link does not lead to one video. Open the video, press Share, and paste the link that it gives.',
        );
      return true;
    }
  }

  async function clip(piece: Placed, fallback: string, isSermon = false): Promise<Clip> {
    const { source, typed, poster, subtitles } = piece;
    const facts = isFile(source) ? videos.get(source) : undefined;
    const wide = isSermon || facts?.wide;
    const shape = wide ? 'wide' : 'tall';
    const stem = isFile(source) ? source.stem : undefined;
    const tracks = subtitles.filter(isFile).map((file) => subtitlesFrom(folder, file, stem));
    const [captions] = subtitles.flatMap((one) => (isFile(one) ? [] : one.address));
    return {
      ...shared(piece, fallback),
      label: typed.label?.text ?? (facts ? clock(facts.seconds) : ''),
      url: addressFor(folder, source),
      poster: poster
        ? await shown(poster)
        : ((typed.poster && windowNamed(typed.poster, shape)) ?? nextWindow(shape)),
      captions,
      subtitles:
        tracks.length > 0 ? tracks.toSorted((a, b) => a.label.localeCompare(b.label)) : undefined,
      wide: wide || undefined,
      elsewhere: playsElsewhere(source) || undefined,
    };
  }

  async function still(piece: Placed, fallback: string): Promise<Still> {
    const { source, typed } = piece;
    const words = shared(piece, fallback);
    const preview = await shown(source);
    // An SVG can hold scripts, so only its rasterised copy is published.
    const isDrawing = isFile(source) && extensionOf(source.name) === 'svg';
    const image = isDrawing ? preview : addressFor(folder, source);
    const alt = typed.description?.text ?? words.title;
    return { ...words, alt, image, preview: preview === image ? undefined : preview };
  }

  const post = (piece: Placed, fallback: string): Promise<Post> =>
    piece.source.kind === 'picture' ? still(piece, fallback) : clip(piece, fallback);

  function attachment(piece: Placed, fallback: string): Attachment {
    const { source, typed } = piece;
    const file = addressFor(folder, source);
    const format = posix.extname(file).slice(1).toUpperCase();
    const facts = isFile(source) ? `${format}, ${fileSize(source.bytes)}` : undefined;
    const text = isFile(source) && source.kind === 'text' ? folder.textIn(source) : undefined;
    return { ...shared(piece, fallback), file, label: typed.label?.text ?? facts, text };
  }

  return { shown, clip, still, post, attachment };
}
