import { existsSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import sharp from 'sharp';
import { cached } from './cache.ts';
import { ffmpeg } from './ffmpeg.ts';

/** Shares of a video's length. Its ends come last, since they hold the fades and the title cards. */
const moments = [0.3, 0.5, 0.15, 0.7, 0.85, 0.05, 0.95, 0];

/** How much there is to see: none in a frame that is black or one flat colour. */
async function detailOf(frame: Buffer) {
  const grey = await sharp(frame).resize(160, 160, { fit: 'inside' }).greyscale().toBuffer();
  const [{ mean = 0, stdev = 0 } = {}] = (await sharp(grey).stats()).channels;
  return Math.min(mean, 255 - mean, stdev);
}

const [goodDetail, leastDetail] = [25, 4];

/**
 * The first of several frames that is well lit, or else the best of them. Undefined if all are
 * black. `locate` gives the video's path or address, and `id` stands for its content.
 */
export async function goodFrame(
  locate: () => Promise<string> | string,
  id: string,
  seconds: number,
) {
  const path = await cached(['frame', id], 'png', async (draft) => {
    const video = await locate();
    let best = { detail: leastDetail, bytes: Buffer.alloc(0) };
    for (const moment of moments) {
      // Of a few frames in a row, `thumbnail` takes the most typical, and so passes over a flash.
      const filters = "scale='min(1280,iw)':-2,thumbnail=8";
      const seek = ['-ss', String(moment * seconds), '-i', video];
      await ffmpeg([...seek, '-vf', filters, '-frames:v', '1', '-compression_level', '1', draft]);
      if (!existsSync(draft)) continue;
      const bytes = readFileSync(draft);
      const detail = await detailOf(bytes);
      if (detail > best.detail) best = { detail, bytes };
      if (detail >= goodDetail) break;
    }
    writeFileSync(draft, best.bytes);
  });
  return statSync(path).size > 0 ? path : undefined;
}
