// Videos and sound: what a file holds, whether it can fit, and its copy for the web.
import { statSync } from 'node:fs';
import { resolve } from 'node:path';
import { cached, hashOf, remembered } from './cache.ts';
import { ffmpeg, hasFfmpeg } from './ffmpeg.ts';
import { extensionOf, kindOf, maxFileBytes } from './kinds.ts';
import { scrubbedCopy } from './scrub.ts';

export type Recording = Awaited<ReturnType<typeof readRecording>>;

/** Reads the file's index alone, so it takes no longer for a whole sermon than for a clip. */
async function readRecording(path: string) {
  const { ALL_FORMATS: formats, FilePathSource, Input } = await import('mediabunny');
  const input = new Input({ source: new FilePathSource(path), formats });
  try {
    const isVideo = kindOf(path) === 'video';
    const video = isVideo ? await input.getPrimaryVideoTrack() : null;
    const audio = await input.getPrimaryAudioTrack();
    const seconds = (await input.getDurationFromMetadata()) ?? (await input.computeDuration());
    if (!(isVideo ? video : audio) || !(seconds > 0)) throw new Error('it holds nothing to play');
    return {
      path,
      bytes: statSync(path).size,
      seconds,
      sound: audio && ((await audio.getCodec()) ?? 'unknown'),
      picture: video && {
        // Phones store a rotation in the file's metadata, and the display sizes allow for it.
        width: await video.getDisplayWidth(),
        height: await video.getDisplayHeight(),
        // These profiles are the ones with 8 bits and 4:2:0 colour, which every phone decodes.
        isPlainH264: /^avc[13]\.(42|4d|58|64)/i.test((await video.getCodecParameterString()) ?? ''),
        isHdr: /^(pq|hlg)$/.test(String((await video.getColorSpace()).transfer)),
      },
    };
  } finally {
    input.dispose();
  }
}

export const measure = (file: string) =>
  remembered(file, 'recording', () => readRecording(resolve(file)));

/** Every browser plays it as it is. */
const isFit = ({ bytes, sound, picture }: Recording) =>
  bytes <= maxFileBytes &&
  (!sound || sound === 'aac' || sound === 'mp3') &&
  (!picture || (picture.isPlainH264 && !picture.isHdr));

/** Most browsers play it as it is, which will do where there is no ffmpeg. */
const isPassable = ({ path, bytes }: Recording) =>
  bytes <= maxFileBytes && !/^(mov|mkv|flac)$/.test(extensionOf(path));

/** In bits a second. The rest of the limit is for the file's index and the encoder's buffer. */
const roomFor = ({ seconds }: Recording) => (maxFileBytes * 8 * 0.97) / (seconds + 2);

/** Below these, speech sounds watery, and a 720p picture breaks up when the preacher moves. */
const [leastForSound, leastFor720p, leastFor1080p] = [40_000, 900_000, 2_500_000];

function soundArguments(recording: Recording) {
  const rate = Math.floor(Math.min(roomFor(recording), 128_000) / 1000);
  if (rate * 1000 < leastForSound) return undefined;
  const channels = rate < 96 ? 'mono' : 'mono|stereo';
  const format = `aformat=channel_layouts=${channels}:sample_rates=44100|48000`;
  return `-map 0:a:0 -af ${format} -c:a aac -aac_coder fast -b:a ${rate}k`;
}

// HDR's ordinary white is 203 nits. The curve keeps what is below it, and rolls off what is above.
const toOrdinaryColours =
  'zscale=t=linear:npl=203,format=gbrpf32le,zscale=p=bt709,tonemap=mobius:param=0.5:desat=0,zscale=t=bt709:m=bt709:r=tv';

function videoArguments(recording: Recording, picture: NonNullable<Recording['picture']>) {
  const { width, height, isHdr } = picture;
  const soundRate = roomFor(recording) < leastFor1080p ? 96_000 : 128_000;
  const rate = Math.floor(Math.min(roomFor(recording) - soundRate, 12_000_000));
  if (rate < leastFor720p * Math.min(1, (width * height) / (1280 * 720))) return undefined;
  const scale = Math.min(1, (rate < leastFor1080p ? 720 : 1080) / Math.min(width, height));
  const even = (length: number) => 2 * Math.round((length * scale) / 2);
  const filters = [
    'yadif=deint=interlaced',
    `scale=${even(width)}:${even(height)}:out_range=tv,setsar=1`,
    isHdr ? toOrdinaryColours : [],
    'format=yuv420p',
  ];
  return [
    `-map 0:v:0 -vf ${filters.flat().join()} -fpsmax ${rate < 6_000_000 ? 30 : 60}`,
    `-c:v libx264 -preset veryfast -crf 20 -maxrate ${rate} -bufsize ${2 * rate}`,
    isHdr ? '-color_primaries bt709 -color_trc bt709 -colorspace bt709' : [],
    `-map 0:a:0? -ac 2 -ar 48000 -c:a aac -b:a ${soundRate}`,
  ]
    .flat()
    .join(' ');
}

/** Undefined when the recording is too long to fit at a decent quality. */
const argumentsFor = (recording: Recording) =>
  recording.picture ? videoArguments(recording, recording.picture) : soundArguments(recording);

export function treatmentOf(recording: Recording) {
  if (isFit(recording)) return 'copy';
  if (hasFfmpeg() && argumentsFor(recording)) return 'encode';
  if (isPassable(recording)) return 'pass';
  return argumentsFor(recording) ? 'needs ffmpeg' : 'too long';
}

/** The path of a copy that starts at once, fits on any host and holds no location. */
export async function webCopy(recording: Recording, name: string) {
  const { path, seconds, picture, sound } = recording;
  const extension = picture ? 'mp4' : 'm4a';
  const treatment = treatmentOf(recording);
  if (treatment === 'pass') return scrubbedCopy(path, extensionOf(path).replace('m4v', 'mp4'));
  if (treatment === 'copy') {
    const copy = await scrubbedCopy(path, !picture && sound === 'mp3' ? 'mp3' : extension);
    // A new index can be a little larger than the old one.
    if (statSync(copy).size <= maxFileBytes) return copy;
  }
  const args = `${argumentsFor(recording)} -map_metadata -1 -map_chapters -1 -movflags +faststart`;
  return cached([args, await hashOf(path)], extension, async (draft) => {
    await ffmpeg(['-i', path, ...args.split(' '), draft], { name, seconds });
    if (statSync(draft).size > maxFileBytes) throw new Error('its copy is over 25 MiB');
  });
}
