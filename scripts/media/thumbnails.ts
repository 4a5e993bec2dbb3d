// The picture of something that is kept on another site. The build fetches it once, so that the
// other site hears of no visitor before a press.
import { writeFile } from 'node:fs/promises';
import sharp from 'sharp';
import { readVideoAddress } from '#effects/players/address.ts';
import { cached } from './cache.ts';
import { hasFfmpeg } from './ffmpeg.ts';
import { goodFrame } from './frames.ts';
import { kindOf } from './kinds.ts';

/** After one timeout the rest are not tried, or each link would cost as long. */
let isOffline = false;

async function get(address: string | URL, method = 'GET') {
  if (isOffline) throw new Error('no connection');
  // A Bunny library may answer only the site that it was set up for.
  const headers = { referer: process.env.VITE_SITE_URL?.trim() ?? '' };
  const response = await fetch(address, {
    method,
    headers,
    signal: AbortSignal.timeout(10_000),
  }).catch((error: Error) => {
    isOffline = error.name === 'TimeoutError';
    throw new Error('no connection');
  });
  if (!response.ok) throw new Error(`the answer was ${response.status}`);
  return response;
}

async function throughOEmbed(endpoint: string, query: Record<string, string>) {
  const answer = await (await get(`${endpoint}?${new URLSearchParams(query)}`)).json();
  return get(answer.thumbnail_url);
}

/** A Dropbox share link is a web page, whatever it ends in, unless it asks for the file. */
export function isDropboxPage(link: string) {
  const { hostname, searchParams: query } = new URL(link);
  return (
    /^(www\.)?dropbox\.com$/.test(hostname) && ![query.get('dl'), query.get('raw')].includes('1')
  );
}

function fileAt(link: string) {
  const url = new URL(link);
  if (isDropboxPage(link)) url.searchParams.set('dl', '1');
  return url;
}

export function playerFor(link: string) {
  try {
    return readVideoAddress({ title: '', url: link }, 'https://example.com');
  } catch {
    return undefined;
  }
}

function requestFor(link: string) {
  const { host, src = link } = playerFor(link) ?? {};
  const { pathname, searchParams } = new URL(src);
  const id = pathname.split('/').at(-1);
  if (host === 'youtube') {
    // Only a video of 720p or more has the larger one.
    const ofSize = (size: string) => get(`https://i.ytimg.com/vi/${id}/${size}default.jpg`);
    return () => ofSize('maxres').catch(() => ofSize('hq'));
  }
  if (host === 'vimeo') {
    const url = `https://vimeo.com/${[id, searchParams.get('h')].filter(Boolean).join('/')}`;
    return () => throughOEmbed('https://vimeo.com/api/oembed.json', { url, width: '1280' });
  }
  if (host === 'bunny') {
    const signature = [...searchParams].filter(([name]) => /^(token|expires)$/.test(name));
    const query = { url: src.replace(/\?.*/, ''), ...Object.fromEntries(signature) };
    return () => throughOEmbed('https://video.bunnycdn.com/OEmbed', query);
  }
  const [, driveId] =
    /^https:\/\/drive\.google\.com\/.*?(?:\/d\/|[?&]id=)([\w-]+)/.exec(link) ?? [];
  if (driveId) return () => get(`https://drive.google.com/thumbnail?id=${driveId}&sz=w1280`);
  return kindOf(pathname) === 'picture' ? () => get(fileAt(link)) : undefined;
}

/** The picture's path. Undefined if the site offers none, and it rejects if one cannot be had. */
export async function thumbnailOf(link: string) {
  const request = requestFor(link);
  if (request) {
    return cached(['thumbnail', link], 'picture', async (draft) => {
      const bytes = Buffer.from(await (await request()).arrayBuffer());
      // A private file answers with a page that asks for a login.
      await sharp(bytes)
        .metadata()
        .catch(() => Promise.reject(new Error('the answer was no picture')));
      await writeFile(draft, bytes);
    });
  }
  if (kindOf(new URL(link).pathname) !== 'video' || !hasFfmpeg()) return undefined;
  // The length is not known without reading the file, so the frames are from its first half minute.
  return goodFrame(async () => (await get(fileAt(link), 'HEAD')).url, link, 30);
}
