import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { sampleNames } from '#config/showcase/names.ts';
import { type Scene, scenes, shapes } from '#content/art.ts';
import { homeVideos } from '#content/videos/home.ts';
import { portfolioCategories } from '#content/videos/portfolio.ts';
import { drawWindow } from '#scripts/art/window.ts';
import { readShowcases } from '#scripts/showcases/read.ts';
import { films as filmList } from '#tools/films/film-list.ts';

const videosIn = (value) =>
  typeof value !== 'object'
    ? []
    : 'poster' in value
      ? [value]
      : Object.values(value).flatMap(videosIn);

const { showcases } = await readShowcases('showcases', sampleNames);
const pages = [
  { file: 'Home', videos: homeVideos },
  { file: 'Portfolio', videos: videosIn(portfolioCategories) },
  ...showcases.map(({ name, content }) => ({ file: name, videos: videosIn(content) })),
];
const videos = pages.flatMap((page) => page.videos);
const repeats = (values: string[]) => values.filter((value, at) => values.indexOf(value) !== at);
const filesIn = (folder: string) => readdirSync(folder).map((name) => `${folder}/${name}`);
const films = filesIn('public/films').filter((file) => file.endsWith('.mp4'));

test('the sample films and pictures weigh at most 6 MB in all', () => {
  const sizes = ['public/films', 'public/pictures']
    .flatMap(filesIn)
    .map((file) => statSync(file).size);
  expect(sizes.reduce((sum, size) => sum + size)).toBeLessThanOrEqual(6_000_000);
});

test('every film is H.264, starts before it has all arrived, and has captions', () => {
  expect(films.length).toBeGreaterThanOrEqual(12);
  for (const film of films) {
    expect(
      readFileSync(film, 'latin1')
        .match(/moov|avcC|mdat/g)
        ?.slice(0, 3),
      film,
    ).toEqual(['moov', 'avcC', 'mdat']);
    expect(readFileSync(film.replace('.mp4', '.vtt'), 'utf8')).toMatch(/^WEBVTT\n[^]+King James/);
  }
});

test('no page shows a film twice', () => {
  for (const page of pages) {
    expect(repeats(page.videos.map(({ url }) => url)), page.file).toEqual([]);
  }
});

test('every video has a poster of its own', () => {
  expect(videos.length).toBeGreaterThan(12);
  const posters = new Map(videos.map(({ url, poster }) => [url, poster]));
  expect(repeats([...posters.values()])).toEqual([]);
});

test('a sample film’s poster has the colours of the film, on every page', () => {
  for (const [name, { scene, mood = scenes[scene] }] of Object.entries(filmList)) {
    for (const { poster } of videos.filter(({ url }) => url === `/films/${name}.mp4`)) {
      expect.soft(poster, name).toContain(`-${mood}.svg`);
    }
  }
});

test('every film that a page names is there, with its captions', () => {
  const named = videos.flatMap(({ url, captions }) => [url, captions ?? url]);
  expect(named.filter((address) => !existsSync(`public${address}`))).toEqual([]);
});

test.each(Object.keys(scenes) as Scene[])(
  'the %s window is whole, and under 10 kB compressed',
  (scene) => {
    for (const shape of shapes) {
      const svg = drawWindow(scene, shape, scenes[scene]);
      expect(svg).not.toMatch(/NaN|undefined/);
      expect(gzipSync(svg).length).toBeLessThan(10_000);
    }
  },
);
