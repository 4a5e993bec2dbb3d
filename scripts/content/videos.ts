import { existsSync, readdirSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import type { VideoEntry } from '#content/videos/entry.ts';
import { readVideoAddress } from '#effects/players/address.ts';

const folder = 'src/content/videos';

export function videosIn(value: unknown): VideoEntry[] {
  if (typeof value !== 'object' || value === null) return [];
  return 'poster' in value ? [value as VideoEntry] : Object.values(value).flatMap(videosIn);
}

/** The videos in each content file. A new file is found by itself. */
export const contentVideos = () =>
  Promise.all(
    readdirSync(folder)
      .filter((name) => name.endsWith('.ts'))
      .map(async (name) => ({
        file: `${folder}/${name}`,
        videos: videosIn(await import(pathToFileURL(`${folder}/${name}`).href)),
      })),
  );

/** Why a visitor could not play this video or see its poster. */
export function errorsIn(video: VideoEntry) {
  const errors = [video.url, video.poster, video.captions ?? '']
    .filter((address) => /^\/(?!\/)/.test(address) && !existsSync(`public${address}`))
    .map((address) => `"${video.title}" needs the file public${address}, which is missing.`);
  try {
    readVideoAddress(video, 'https://example.com');
  } catch (error) {
    errors.push((error as Error).message);
  }
  return errors;
}

export const videoErrors = async () =>
  (await contentVideos()).flatMap(({ file, videos }) =>
    videos.flatMap(errorsIn).map((error) => `${file}: ${error}`),
  );
