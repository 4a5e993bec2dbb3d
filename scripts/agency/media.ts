// The photos and videos that agency.yaml names, as copies made for the web.
import sharp from 'sharp';
import type { Agency } from '#config/agency/settings-file.ts';
import type { Piece } from '#config/showcase/settings-file.ts';
import type { Value } from '#config/yaml/schema.ts';
import { homeVideos as sampleVideos } from '#content/defaults/home-videos.ts';
import { portfolioCategories } from '#content/defaults/portfolio.ts';
import { team as stockTeam } from '#content/defaults/team.ts';
import { admit } from '#scripts/folders/admit.ts';
import { clipFrom, withNamedFiles } from '#scripts/folders/clips.ts';
import type { Folder } from '#scripts/folders/folder.ts';
import { isFile, pictureFor, sourceOf } from '#scripts/folders/sources.ts';
import { windowsFor } from '#scripts/folders/windows.ts';
import type { Size } from '#scripts/media/pictures.ts';
import { isWide } from '#scripts/showcases/sorting.ts';
import { writePart } from './parts.ts';

type Typed = Piece & { file: Value };

/** One at a time, so that two videos are never encoded at once. */
async function each<Item, Made>(items: Item[], make: (item: Item, index: number) => Promise<Made>) {
  const made: Made[] = [];
  for (const [index, item] of items.entries()) made.push(await make(item, index));
  return made;
}

const withPhotos = <Person extends { photo?: Value }>(folder: Folder, people: Person[], size: Size) =>
  each(people, async ({ photo, ...person }) => {
    const source = photo && sourceOf(folder, photo, ['picture']);
    return { ...person, photo: source && (await pictureFor(folder, source, size)) };
  });

/** A link's shape is its poster's. YouTube gives a Short a wide one too. */
async function hasWidePoster({ published }: Folder, { url, poster }: { url: string; poster: string }) {
  const copy = published.get(poster);
  if (!copy || !('path' in copy) || url.includes('/shorts/')) return false;
  const { width, height } = await sharp(copy.path).metadata();
  return width > height;
}

export async function writeMedia(folder: Folder, agency: Agency) {
  const { team, testimonials = [], homeVideos = [], portfolio = [] } = agency;
  writePart('team', team ? await withPhotos(folder, team, 'portrait') : stockTeam);
  // The page draws the quotation marks.
  const quotes = testimonials.map((one) => ({ ...one, quote: one.quote.replace(/^["“]([^"“”]*)["”]$/, '$1') }));
  writePart('testimonials', await withPhotos(folder, quotes, 'face'));

  const typedVideos: Typed[] = [...homeVideos, ...portfolio.flatMap(({ videos = [] }) => videos)];
  const sources = new Map(typedVideos.map((typed) => [typed, sourceOf(folder, typed.file, ['video'])]));
  await admit(folder, [...new Set(sources.values())].filter(isFile));
  if (folder.messages.errors.length > 0) return;

  const glass = windowsFor('');
  async function playable(typed: Typed, index: number) {
    const source = sources.get(typed);
    if (!source || (isFile(source) && source.isLeftOut)) return [];
    const isWideFile = isFile(source) && isWide(source);
    const setting = { fallback: `Video ${index + 1}`, shape: isWideFile ? 'wide' : 'tall', glass } as const;
    const video = await clipFrom(folder, withNamedFiles(folder, typed, source), setting);
    const wide = isFile(source) ? isWideFile : await hasWidePoster(folder, video);
    return [{ ...video, wide: wide || undefined, description: typed.description }];
  }
  const playables = async (videos: Typed[] = []) => (await each(videos, playable)).flat();

  const home = await playables(homeVideos);
  const categories = await each(portfolio, async (one) => ({ ...one, videos: await playables(one.videos) }));
  const filled = categories.filter(({ videos }) => videos.length > 0);
  for (const { title } of categories.filter((one) => !filled.includes(one)))
    folder.messages.notes.push(`${folder.settingsFile}: "${title}" has no video, so the portfolio leaves it out.`);
  writePart('home-videos', home.length > 0 ? home : sampleVideos);
  writePart('portfolio', filled.length > 0 ? filled : portfolioCategories);
}
