// An editor's exports become a page that plays in each engine.
import { createServer } from 'node:http';
import { chromium } from 'playwright';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { listen } from '#cli/local/listen.ts';
import { browserArgs, findBrowser } from '#tests/support/browser.ts';
import * as made from '#tests/support/exports.ts';
import { projectCopy } from '#tests/support/project-copy.ts';
import { remove, startServer, tempFolder, type TestServer } from '#tests/support/server.ts';
import { drop } from '#tests/support/showcases.ts';
import { engines } from './engines.ts';
import { visitorOf } from './visitor.ts';

const name = 'grace-7k2m9p4q3xwzbc';
const project = projectCopy();
let server: TestServer;

beforeAll(async () => {
  const folder = project.at(`showcases/${name}`);
  drop(folder, { 'showcase.yaml': 'church: Grace' });
  made.premiereClip(`${folder}/Premiere.mp4`, 3);
  made.iphoneVideo(`${folder}/Phone.MOV`);
  made.episode(`${folder}/Episode.wav`, 1);
  await project.build();
  server = await startServer({ site: project.at('dist') });
});
afterAll(async () => {
  await server?.stop();
  project.remove();
});

/** Runs in the page. */
const playing = () =>
  [...document.querySelectorAll('video')]
    .map((film) => Object.assign(film, { loop: true }))
    .filter((film) => !film.paused && film.currentTime > 0)
    .map((film) => `${film.ariaLabel} ${film.videoWidth}`);

/** Runs in the page. A machine with no sound card cannot play, so the episode is decoded. */
async function episodeSeconds() {
  const bytes = await (await fetch(document.querySelector('audio').src)).arrayBuffer();
  return Math.round((await new OfflineAudioContext(1, 1, 44_100).decodeAudioData(bytes)).duration);
}

async function expectToPlay({ open, press, run }) {
  await open(`/for/${name}`);
  for (const title of ['Phone', 'Premiere']) {
    await press(`Play ${title}`);
    await expect.poll(() => run(playing)).toEqual([`${title} 1080`]);
  }
  await open(`/for/${name}?tab=podcast`);
  expect(await run(episodeSeconds)).toBe(60);
}

test.each(Object.entries(engines))('in %s', async (_, start) => {
  const home = tempFolder();
  const refuser = createServer((_, response) => response.writeHead(403).end());
  const stops: (() => unknown)[] = [
    () => refuser.close().closeAllConnections(),
    () => remove(home),
  ];
  onTestFinished(async () => {
    for (const stop of stops) await stop();
  });
  const { port: proxyPort } = await listen(refuser, 0, '127.0.0.1');
  const send = await start({ home, proxyPort, atEnd: (stop) => stops.unshift(stop) });
  await send('SetWindowRect', { width: 1280, height: 1000 });
  await expectToPlay(visitorOf(send, server.url));
});

test('in Chromium', async () => {
  const browser = await chromium.launch({ executablePath: await findBrowser(), args: browserArgs });
  onTestFinished(() => browser.close());
  const page = await browser.newPage();
  await expectToPlay({
    open: (path) => page.goto(server.url + path),
    press: (name) => page.getByRole('button', { name }).click(),
    run: (inPage) => page.evaluate(inPage),
  });
});
