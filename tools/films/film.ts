import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { palette } from '#theme/palette.ts';
import type { Film } from './film-list.ts';
import { glassImage, type Studio } from './studio.ts';

const seconds = 10;
const framesPerSecond = 24;

// The words stay above the foot of the frame, where a player puts its controls.
const layouts = {
  tall: {
    size: [486, 864],
    style: `img { top: -50px; width: 100% } .sunrise img { top: -170px }
      .shade { background: linear-gradient(transparent 46%, ${palette.night}e6 63%, ${palette.night} 84%) }
      main { inset: 535px 22px 84px; text-align: center } h1 { font-size: 35px }`,
  },
  wide: {
    size: [960, 540],
    style: `img { left: 195px; height: 100% }
      .shade { background: linear-gradient(90deg, ${palette.night} 26%, ${palette.night}e6 42%, transparent 60%) }
      main { inset: 40px 510px 60px 56px } h1 { font-size: 44px }`,
  },
} as const;

const sharedStyle = `img, main, .shade, .mark { position: absolute } .shade { inset: 0 }
  main { display: grid; align-content: center } h1 { padding: 3px 0 }
  main small { padding-top: 18px; font-size: 15px; color: ${palette.haze} }
  .mark { top: 20px; left: 20px; padding: 6px 12px; border-radius: 20px; font-size: 12px; background: ${palette.night}d9 }`;

/** Saves the artwork, its shadow and each line of text as separate PNGs for ffmpeg to animate. */
async function photographLayers(studio: Studio, film: Film, folder: string) {
  const { size, style } = layouts[film.shape];
  const phrases = film.phrases.map((phrase, index) =>
    index === film.phrases.length - 1 ? `<h1><em>${phrase}</em></h1>` : `<h1>${phrase}</h1>`,
  );
  await studio.compose(
    size,
    sharedStyle + style,
    `<div class="${film.scene}">${glassImage(film.scene, film.shape, film.mood)}</div>
     <div class="shade"></div><small class="mark">Sample</small>
     <main>${phrases.join('')}<small>${film.reference} · KJV</small></main>`,
  );
  const shoot = async (name: string, only: string) => {
    const path = join(folder, `${name}.png`);
    const style = `body { visibility: hidden } ${only} { visibility: visible }`;
    await studio.page.screenshot({ path, style, omitBackground: true });
    return path;
  };
  const layers = [await shoot('glass', 'img'), await shoot('shade', '.shade, .mark')];
  for (let line = 1; line <= phrases.length + 1; line++) {
    layers.push(await shoot(`line-${line}`, `main > :nth-child(${line})`));
  }
  return layers;
}

/** A soft bell for each line, rising through a major chord over a held low note. */
function music(entrances: number[]) {
  const notes = [293.66, 369.99, 440, 587.33];
  const bells = entrances.map((at, index) => {
    const since = `max(t-${at},0)`;
    return `.1*sin(2*PI*${notes[index % notes.length]}*${since})*min(${since}*30,1)*exp(-${since}*.9)`;
  });
  const tones = ['.03*sin(2*PI*146.83*t)', '.02*sin(2*PI*220*t)', ...bells].join('+');
  return `aevalsrc='${tones}':s=22050:d=${seconds},afade=in:d=1,afade=out:st=${seconds - 2}:d=2[sound]`;
}

function picture(entrances: number[]) {
  const frames = seconds * framesPerSecond;
  const hold = `loop=${frames - 1}:1,setpts=N/${framesPerSecond}/TB`;
  // `perspective` moves by fractions of a pixel; `zoompan` would judder at this pace.
  const inset = `(.035*in/${frames})`;
  const [left, right, top, bottom] = [
    `W*${inset}`,
    `W*(1-${inset})`,
    `H*${inset}*.7`,
    `H*(1-${inset}*1.3)`,
  ];
  const corners = [left, top, right, top, left, bottom, right, bottom].join(':');
  return [
    `[0]format=yuv420p,${hold},perspective=${corners}:eval=frame[glass]`,
    '[glass][1]overlay[step0]',
    ...entrances.flatMap((at, line) => [
      `[${line + 2}]format=yuva420p,${hold},fade=in:st=${at}:d=0.8:alpha=1[line${line}]`,
      `[step${line}][line${line}]overlay=y='16*pow(1-clip(t-${at},0,1),3)'[step${line + 1}]`,
    ]),
    `[step${entrances.length}]null[picture]`,
  ].join(';');
}

function captions({ phrases, reference }: Film, entrances: number[]) {
  const time = (at: number) => `00:${at.toFixed(3).padStart(6, '0')}`;
  const cues = [...phrases, `${reference}, King James Version`].map(
    (text, index) =>
      `${time(entrances[index] ?? 0)} --> ${time(entrances[index + 1] ?? seconds)}\n${text}\n`,
  );
  return ['WEBVTT\n', `${time(0)} --> ${time(entrances[0] ?? 0)}\n[Soft bells]\n`, ...cues].join(
    '\n',
  );
}

/** Writes `<target>.mp4` and `<target>.vtt`. */
export async function makeFilm(studio: Studio, film: Film, target: string) {
  const folder = mkdtempSync(join(tmpdir(), 'film-'));
  const entrances = [...film.phrases, film.reference].map((_, index) => 0.75 + index * 1.75);
  try {
    const layers = await photographLayers(studio, film, folder);
    execFileSync('ffmpeg', [
      ...layers.flatMap((layer) => ['-framerate', String(framesPerSecond), '-i', layer]),
      '-filter_complex',
      `${picture(entrances)};${music(entrances)}`,
      ...'-map [picture] -map [sound] -c:v libx264 -preset medium -crf 30 -c:a aac -b:a 20k'.split(
        ' ',
      ),
      ...'-colorspace smpte170m -movflags +faststart -loglevel error -y'.split(' '),
      `${target}.mp4`,
    ]);
    writeFileSync(`${target}.vtt`, captions(film, entrances));
  } finally {
    rmSync(folder, { recursive: true });
  }
}
