// Makes the sample films and pictures: all of them, or those named. The results are committed.
import { spawnSync } from 'node:child_process';
import { mkdirSync } from 'node:fs';
import { films } from './film-list.ts';
import { makeFilm } from './film.ts';
import { pictures } from './picture-list.ts';
import { makePicture } from './picture.ts';
import { openStudio } from './studio.ts';

function stop(message: string): never {
  console.error(message);
  process.exit(1);
}

const known = Object.keys({ ...films, ...pictures });
const wanted = process.argv.length > 2 ? process.argv.slice(2) : known;
const unknown = wanted.find((name) => !known.includes(name));
if (unknown) stop(`No film or picture is called "${unknown}". Choose from: ${known.join(', ')}`);
if (wanted.some((name) => name in films) && spawnSync('ffmpeg', ['-version']).error) {
  stop('Making films needs ffmpeg. Install it and run this again.');
}

mkdirSync('public/films', { recursive: true });
mkdirSync('public/pictures', { recursive: true });
const studio = await openStudio();
try {
  for (const name of wanted) {
    const [film, picture] = [films[name], pictures[name]];
    if (film) await makeFilm(studio, film, `public/films/${name}`);
    if (picture) await makePicture(studio, picture, `public/pictures/${name}.jpg`);
    console.log(`Made ${name}`);
  }
} finally {
  await studio.close();
}
