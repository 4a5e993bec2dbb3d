// Files as an editor and a phone export them, made with ffmpeg, libheif and ExifTool.
import { execFileSync } from 'node:child_process';
import { rmSync, writeFileSync } from 'node:fs';
import sharp from 'sharp';
import { installMissing } from './debian.ts';
import { svg } from './pictures.ts';

installMissing('ffmpeg', 'libheif-examples', 'libimage-exiftool-perl');

const run = (program: string, ...args: string[]) =>
  String(execFileSync(program, args, { stdio: 'pipe' }));

export const ffmpeg = (line: string, file: string) =>
  run('ffmpeg', '-y', '-v', 'error', ...line.split(' '), file);

/** A tone of its own makes each file new to the media cache. */
const tone = (seconds: number) =>
  `-f lavfi -i sine=${(200 + Math.random() * 600).toFixed(4)}:d=${seconds}`;

const location = '-metadata location=+60.1699+024.9384/';

/** 1080 by 1920 at 10 Mbit/s. Its first two fifths are black. */
export const premiereClip = (file: string, seconds: number) =>
  ffmpeg(
    `-f lavfi -i testsrc2=s=1080x1920:r=30:d=${seconds} ${tone(seconds)} -vf fade=in:st=${seconds * 0.4}:d=0.2 -c:v libx264 -preset ultrafast -b:v 10M -minrate 10M -maxrate 10M -bufsize 10M -x264-params nal-hrd=cbr -c:a aac ${location}`,
    file,
  );

/** HEVC in HLG, stored on its side. Upright, its top is the colour of skin and its bottom is blue. */
export function iphoneVideo(file: string) {
  const halves = 'color=0x2040c0:s=1920x1080:r=30:d=2,drawbox=w=960:h=1080:c=0xc89678:t=fill';
  const hlg =
    'format=gbrp,zscale=tin=bt709:pin=bt709:p=bt709:t=linear,format=gbrpf32le,zscale=p=bt2020:t=arib-std-b67:m=bt2020nc:r=tv:npl=203,format=yuv420p10le';
  ffmpeg(
    `-f lavfi -i ${halves} ${tone(2)} -vf ${hlg} -c:v libx265 -preset ultrafast -x265-params log-level=none -tag:v hvc1 -color_primaries bt2020 -color_trc arib-std-b67 -colorspace bt2020nc -c:a aac -movflags use_metadata_tags -metadata com.apple.quicktime.location.ISO6709=+60.1699+024.9384/`,
    file,
  );
  run('exiftool', '-overwrite_original', '-Rotation=90', file);
}

export const addLocation = (file: string) =>
  run(
    'exiftool',
    '-overwrite_original',
    '-GPSLatitude=60.1699',
    '-GPSLongitude=24.9384',
    '-XMP:GPSLatitude=60.1699',
    '-SerialNumber=F2LX123',
    file,
  );

/** Its top is red and its bottom is blue. */
export async function iphonePhoto(file: string) {
  const shapes = `<rect width="600" height="800" fill="blue"/><rect width="600" height="${390 + Math.random() * 20}" fill="red"/>`;
  writeFileSync(
    `${file}.png`,
    await sharp(svg(600, 800, shapes))
      .removeAlpha()
      .png()
      .toBuffer(),
  );
  run('heif-enc', '-o', file, `${file}.png`);
  rmSync(`${file}.png`);
  addLocation(file);
}

export const episode = (file: string, minutes: number) =>
  ffmpeg(`${tone(minutes * 60)} -ac 2 -ar 44100`, file);

/** Every tag that ExifTool finds of a place or a camera, in the files and in what they embed. */
export const leaksIn = (...files: string[]) =>
  run('exiftool', '-a', '-ee', '-G', '-s', '-u', ...files)
    .split('\n')
    .filter((line) => /^\[(?!File|System)\w+\] +\w*(gps|location|serial)/i.test(line));

export function streamsOf(file: string) {
  const { streams } = JSON.parse(
    run('ffprobe', '-v', 'error', '-show_streams', '-of', 'json', file),
  );
  return Object.fromEntries(streams.map((stream) => [stream.codec_type, stream]));
}

/** The same for two files only if neither's picture was encoded again. */
export const pictureHash = (file: string) =>
  run('ffmpeg', '-v', 'error', '-i', file, '-map', '0:v', '-f', 'md5', '-');
