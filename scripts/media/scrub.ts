// Takes out of a file whatever could say where it was made, or with which camera. Nothing here needs
// ffmpeg, and nothing loses quality.
import { readFile, writeFile } from 'node:fs/promises';
import { unzipSync, type Zippable, zipSync } from 'fflate';
import sharp from 'sharp';
import { cached, hashOf } from './cache.ts';
import { withoutMetadata, withProfile } from './jpeg.ts';
import { extensionOf, kindOf } from './kinds.ts';

const asBuffer = (bytes: Uint8Array) =>
  Buffer.from(bytes.buffer, bytes.byteOffset, bytes.byteLength);

/** Sharp's own build reads a HEIC's header but not its pixels. */
async function heicAsJpeg(buffer: Buffer, icc?: Buffer) {
  const { default: decode } = await import('heic-decode');
  const { width, height, data } = await decode({ buffer });
  const jpeg = await sharp(data, { raw: { width, height, channels: 4 } })
    .removeAlpha()
    .jpeg({ quality: 95, chromaSubsampling: '4:4:4' })
    .toBuffer();
  return icc ? withProfile(jpeg, icc) : jpeg;
}

async function scrubPicture(bytes: Buffer) {
  const { format, compression, orientation, icc, exif, xmp } = await sharp(bytes).metadata();
  if (format === 'jpeg') return withoutMetadata(bytes, orientation);
  if (compression === 'hevc') return heicAsJpeg(bytes, icc);
  if (format === 'svg') return Buffer.from(blankInPlace(bytes));
  // Saving these again makes them many times larger, so it is done only when there is cause.
  if ((format === 'webp' || format === 'heif') && !exif && !xmp) return bytes;
  const picture = sharp(bytes, { autoOrient: true, animated: format !== 'tiff' }).keepIccProfile();
  const options = format === 'tiff' ? { compression: 'lzw' } : { lossless: true };
  return picture.toFormat(format === 'heif' ? 'avif' : format, options).toBuffer();
}

/** Copies the picture and the sound, packet for packet, into a new file with its index first. */
async function scrubRecording(bytes: Buffer, extension: string) {
  const media = await import('mediabunny');
  const formats: Partial<Record<string, InstanceType<typeof media.OutputFormat>>> = {
    mov: new media.MovOutputFormat({ fastStart: 'in-memory' }),
    webm: new media.WebMOutputFormat(),
    mkv: new media.MkvOutputFormat(),
    mp3: new media.Mp3OutputFormat(),
    aac: new media.AdtsOutputFormat(),
    wav: new media.WavOutputFormat(),
    ogg: new media.OggOutputFormat(),
    flac: new media.FlacOutputFormat(),
  };
  const input = new media.Input({
    source: new media.BufferSource(bytes),
    formats: media.ALL_FORMATS,
  });
  const target = new media.BufferTarget();
  const format = formats[extension] ?? new media.Mp4OutputFormat({ fastStart: 'in-memory' });
  const conversion = await media.Conversion.init({
    input,
    output: new media.Output({ format, target }),
    // A camera's other tracks hold its position from moment to moment.
    tracks: 'primary',
    copy: { mode: 'forced', shiftTolerance: Infinity },
    // An episode keeps its name and its cover.
    tags: async ({ title, artist, album, images = [] }) => ({
      ...(kindOf(`a.${extension}`) === 'audio' && { title, artist, album }),
      images: await Promise.all(
        images.map(async (image) => ({ ...image, data: await scrubPicture(asBuffer(image.data)) })),
      ),
    }),
    showWarnings: false,
  });
  const [lost] = conversion.discardedTracks.filter(({ reason }) => reason !== 'discarded_by_user');
  if (lost) throw new Error(`its ${lost.track.type} cannot be copied`);
  await conversion.execute();
  return Buffer.from(target.buffer ?? new ArrayBuffer());
}

/** A PDF finds its parts by their offsets, so its photos' metadata is overwritten where it lies. */
function blankInPlace(bytes: Buffer) {
  const copy = Buffer.from(bytes);
  const text = bytes.toString('latin1');
  // oxlint-disable-next-line no-control-regex -- these are a JPEG segment's first bytes
  for (const { index } of text.matchAll(/\xff\xe1..(Exif\x00\x00|http:\/\/ns\.adobe\.com)/gs))
    copy.fill(0, index + 4, Math.min(index + 2 + bytes.readUInt16BE(index + 2), bytes.length));
  const xmpValue = /(?<=[<\s]\w+:(?:GPS\w+|\w*SerialNumber)(?:="|>))[^"<]+/g;
  for (const { index, 0: value } of text.matchAll(xmpValue))
    copy.fill(' ', index, index + value.length);
  return copy;
}

/** Office's documents are ZIP files too, and hold each photo as it was inserted. */
async function scrubZip(bytes: Buffer) {
  const entries: Zippable = {};
  let hasChanged = false;
  for (const [name, content] of Object.entries(unzipSync(bytes))) {
    const given = asBuffer(content);
    // A Mac adds a file of attributes for each file, and they can say where it came from.
    const isAttributes = name.startsWith('__MACOSX/');
    const clean = isAttributes || given.length === 0 ? given : await scrub(given, name);
    hasChanged ||= isAttributes || !clean.equals(given);
    // An .odt's first entry must be stored as it is.
    const level = name === 'mimetype' || kindOf(name) ? 0 : 6;
    if (!isAttributes) entries[name.replace(/\.hei[cf]$/i, '.jpg')] = [clean, { level }];
  }
  return hasChanged ? asBuffer(zipSync(entries)) : bytes;
}

/** The same file, in the format that `name` ends in. A HEIC picture alone becomes a JPEG. */
async function scrub(bytes: Buffer, name: string): Promise<Buffer> {
  const kind = kindOf(name);
  if (kind === 'picture') return scrubPicture(bytes);
  if (kind === 'video' || kind === 'audio') return scrubRecording(bytes, extensionOf(name));
  if (kind !== 'document') return bytes;
  return bytes.toString('latin1', 0, 2) === 'PK' ? scrubZip(bytes) : blankInPlace(bytes);
}

/** It reads the whole file, so a larger one than can be published must be made smaller first. */
export const scrubbedCopy = async (file: string, extension = extensionOf(file)) =>
  cached(['scrub', await hashOf(file)], extension, async (draft) =>
    writeFile(draft, await scrub(await readFile(file), draft)),
  );
