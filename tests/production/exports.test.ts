import { readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import sharp from 'sharp';
import { expect, onTestFinished, test, vi } from 'vitest';
import * as made from '#tests/support/exports.ts';
import { colorAt } from '#tests/support/pictures.ts';
import { name, read, scratch } from '#tests/support/read-folder.ts';
import { inRepo, launch } from '#tests/support/server.ts';
import { drop, media } from '#tests/support/showcases.ts';

vi.setConfig({ testTimeout: 300_000 });

const limit = 25 * 2 ** 20;
const distance = (one: number[], other: number[]) =>
  Math.max(...one.map((value, at) => Math.abs(value - other[at])));
const copiesIn = ({ files }) => [...files.values()].flatMap(({ path }) => path ?? []);

/** Hides ffmpeg while the build reads the folder. */
async function withoutFfmpeg(prepare: (folder: string) => unknown) {
  onTestFinished(() => void vi.unstubAllEnvs());
  const result = await read(
    {},
    { prepare: async (folder) => (await prepare(folder), vi.stubEnv('PATH', folder)) },
  );
  vi.unstubAllEnvs();
  return result;
}

test('a clip over 25 MiB is encoded to fit, starts at once, and has a poster that is not black', async () => {
  const page = await read({}, { prepare: (folder) => made.premiereClip(`${folder}/Hope.mp4`, 22) });
  const [{ url, poster }] = page.content.shorts;
  expect(statSync(page.pathOf(url)).size).toBeLessThanOrEqual(limit);
  expect(made.streamsOf(page.pathOf(url))).toMatchObject({
    video: { codec_name: 'h264', width: 1080, height: 1920, pix_fmt: 'yuv420p' },
    audio: { codec_name: 'aac' },
  });
  expect(
    page
      .bytesOf(url)
      .toString('latin1')
      .match(/moov|mdat/)[0],
  ).toBe('moov');
  expect((await sharp(page.pathOf(poster)).stats()).channels[0].mean).toBeGreaterThan(60);
  expect(made.leaksIn(...copiesIn(page))).toEqual([]);
});

test('an iPhone’s video and photo show upright, in their true colours, with no location', async () => {
  const page = await read(
    {},
    {
      async prepare(folder) {
        made.iphoneVideo(`${folder}/IMG_4020.MOV`);
        await made.iphonePhoto(`${folder}/IMG_4021.HEIC`);
        for (const file of ['IMG_4020.MOV', 'IMG_4021.HEIC'])
          expect(made.leaksIn(`${folder}/${file}`)).not.toEqual([]);
      },
    },
  );
  const {
    shorts: [video],
    pictures: [photo],
  } = page.content;
  expect(made.streamsOf(page.pathOf(video.url)).video).toMatchObject({
    codec_name: 'h264',
    width: 1080,
    height: 1920,
    color_transfer: 'bt709',
  });
  const frame = `${scratch()}/frame.png`;
  made.ffmpeg(`-i ${page.pathOf(video.url)} -frames:v 1`, frame);
  expect(distance(await colorAt(frame, 0.5, 0.2), [0xc8, 0x96, 0x78])).toBeLessThan(16);
  expect(distance(await colorAt(frame, 0.5, 0.8), [0x20, 0x40, 0xc0])).toBeLessThan(24);
  expect(await sharp(page.pathOf(photo.image)).metadata()).toMatchObject({
    format: 'jpeg',
    width: 600,
    height: 800,
  });
  expect(distance(await colorAt(page.pathOf(photo.preview), 0.5, 0.2), [255, 0, 0])).toBeLessThan(
    16,
  );
  expect(made.leaksIn(...copiesIn(page))).toEqual([]);
});

test('a 40-minute WAV becomes an episode that fits', async () => {
  const page = await read({}, { prepare: (folder) => made.episode(`${folder}/Hope.wav`, 40) });
  const copy = page.pathOf(page.content.podcast[0].file);
  expect(statSync(copy).size).toBeLessThanOrEqual(limit);
  expect(Math.round(made.streamsOf(copy).audio.duration)).toBe(2400);
});

test('a whole sermon is left off before any encoding, and the owner is told to paste a link', async () => {
  const sermon =
    '-f lavfi -i color=s=1280x720:r=0.1:d=2400 -c:v libx265 -preset ultrafast -x265-params log-level=none';
  const { content, errors, notes } = await read(
    { 'Quote.jpg': media.picture },
    { prepare: (folder) => made.ffmpeg(sermon, `${folder}/Sermon.mov`) },
  );
  expect([errors, content.sermon.video, content.pictures.length]).toEqual([[], undefined, 1]);
  expect(notes).toEqual([expect.stringMatching(/Sermon.mov is left off.*40:00.*paste the link/)]);
});

test.each([
  ['with', (prepare) => read({}, { prepare })],
  ['without', withoutFfmpeg],
])('%s ffmpeg, fit files lose their location and nothing else', async (_, reading) => {
  let clip = '';
  const page = await reading(async (folder: string) => {
    made.premiereClip((clip = `${folder}/Hope.mp4`), 2);
    await made.iphonePhoto(`${folder}/Phone.heic`);
    for (const format of ['jpg', 'png', 'webp', 'tiff']) {
      writeFileSync(
        `${folder}/As ${format}.${format}`,
        await sharp(media.picture).toFormat(format).toBuffer(),
      );
      made.addLocation(`${folder}/As ${format}.${format}`);
    }
    expect(made.leaksIn(clip)).not.toEqual([]);
  });
  expect([page.errors, page.content.pictures.length]).toEqual([[], 5]);
  expect(made.leaksIn(...copiesIn(page))).toEqual([]);
  expect(made.pictureHash(page.pathOf(page.content.shorts[0].url))).toBe(made.pictureHash(clip));
});

test('without ffmpeg, files that need it get one message with the command that installs it', async () => {
  const { errors } = await withoutFfmpeg((folder) => {
    made.iphoneVideo(`${folder}/A.MOV`);
    made.episode(`${folder}/B.wav`, 3);
  });
  expect(errors).toEqual([
    expect.stringMatching(/A.MOV, B.wav needs the program ffmpeg.*install ffmpeg/),
  ]);
});

test('encoding shows its progress, leaves nothing when it is stopped, and is done only once', async () => {
  const root = scratch();
  drop(`${root}/showcases/${name}`, { 'showcase.yaml': 'church: Grace' });
  made.episode(`${root}/showcases/${name}/Hope.wav`, 8);
  const script = `import { readShowcases } from '${inRepo('scripts/showcases/read.ts')}'; await readShowcases();`;
  const build = () =>
    launch(
      process.execPath,
      [
        '--import',
        inRepo('node_modules/tsx/dist/loader.mjs'),
        '--input-type=module',
        '--eval',
        script,
      ],
      root,
    );
  const sounds = () =>
    readdirSync(`${root}/.generated/media`, { recursive: true }).filter((file) =>
      file.endsWith('.m4a'),
    );

  const stopped = build();
  await stopped.printing(/25% Encoding Hope.wav/);
  await stopped.kill('SIGTERM');
  expect(sounds()).toEqual([]);

  expect((await build().ended).stderr).toContain('100% Encoding Hope.wav');
  const moved = `${root}/showcases/${name}/Renamed.wav`;
  writeFileSync(moved, readFileSync(`${root}/showcases/${name}/Hope.wav`));
  expect((await build().ended).stderr).not.toContain('Encoding');
  expect(sounds()).toHaveLength(1);
});
