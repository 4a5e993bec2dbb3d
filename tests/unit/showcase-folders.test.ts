import { mkdirSync, readdirSync, truncateSync } from 'node:fs';
import sharp from 'sharp';
import { expect, test } from 'vitest';
import { listShowcases } from '#config/showcase/list.ts';
import { template } from '#cli/commands/showcase/template.ts';
import { phonePhoto } from '#tests/support/pictures.ts';
import { name, read, scratch } from '#tests/support/read-folder.ts';
import { clerestory } from '#tests/support/server.ts';
import { aWeekOfContent, drop, media } from '#tests/support/showcases.ts';
import { readShowcases } from '#scripts/showcases/read.ts';

const titles = (pieces: { title: string }[] = []) => pieces.map(({ title }) => title);

test('`showcase new` makes a folder that builds as it is, at an address that cannot be guessed', async () => {
  const root = scratch();
  const church = 'St. Mary’s: Peña #2';
  const { stdout } = await clerestory(['showcase', 'new', church], root, { PORT: '4000' }).ended;
  const [made = ''] = readdirSync(`${root}/showcases`);
  expect(made).toMatch(/^st-marys-pena-2-[a-z\d]{14}$/);
  expect(stdout).toContain(`showcases/${made}\n`);
  expect(stdout).toContain(`http://127.0.0.1:4000/for/${made}\n`);
  const address = `/for/${made}`;
  expect(listShowcases(`${root}/showcases`)).toEqual([{ name: made, church, address }]);
  expect(await readShowcases(`${root}/showcases`)).toMatchObject({
    errors: [],
    showcases: [{ address, content: { church, purpose: 'pitch', shorts: [] } }],
  });
});

test('dropped files find their tabs, under names that any host serves', async () => {
  const { content, files, notes } = await read({
    ...aWeekOfContent,
    'showcase.yaml': template('Grace Chapel', { freeSample: true }),
    'announcements/Picnic.png': media.picture,
    'Wednesday reminder.mp4': media.tallVideo,
    '.DS_Store': 'litter',
    'Thumbs.db': 'litter',
  });
  const at = `/showcases/${name}`;
  expect(content).toMatchObject({
    purpose: 'delivery',
    picture: `${at}/small-church.webp`,
    sermon: {
      video: {
        title: 'Él Vive',
        url: `${at}/el-vive.mp4`,
        subtitles: [{ language: 'es', label: 'Spanish', file: `${at}/el-vive-es.srt` }],
      },
      transcript: 'Good morning.\n\nOpen your Bibles.',
    },
    shorts: [
      { title: 'Stay joined', caption: 'Where will you meet him? #Abide' },
      { title: 'Clip #10 (100% true)', url: `${at}/clip-10-100-true.mp4` },
      { title: 'Hope in the dark' },
    ],
    pictures: [{ title: 'He will not slumber' }, { title: 'Picture 2' }],
    announcements: [{ title: 'Picnic' }],
    reminders: [{ title: 'Wednesday reminder' }],
    podcast: [{ title: 'Él Vive', file: `${at}/el-vive.mp3` }],
    documents: [{ title: 'Guía de estudio', file: `${at}/guia-de-estudio.pdf` }],
  });
  expect(files?.get(`${at}/el-vive-es.vtt`)).toEqual({
    text: 'WEBVTT\n\n1\n00:00:01.000 --> 00:00:03.500\nHola, iglesia\n',
  });
  expect([...(files?.keys() ?? [])].join()).not.toMatch(/yaml|thumbs|store/i);
  expect(notes.filter((note) => !note.includes('ffmpeg'))).toEqual([]);
});

test('names that differ only in what an address drops stay different files', async () => {
  const { content } = await read({ '은혜.pdf': media.pdf, '소망.pdf': `${media.pdf} of hope` });
  expect(new Set(content?.documents?.map(({ file }) => file)).size).toBe(2);
});

test('an accent that was saved apart from its letter is joined to it', async () => {
  const { content } = await read({ 'showcase.yaml': 'church: Pen\u0303a' });
  expect(content?.church).toBe('Pe\u00f1a');
});

test('a phone’s photo is shown upright and small, and saved with every pixel and no location', async () => {
  const photo = await phonePhoto(3000, 1500);
  const { content, pathOf } = await read({ 'Quote.jpg': photo });
  const { preview, image } = content.pictures[0];
  expect(await sharp(pathOf(preview)).metadata()).toMatchObject({ width: 640, height: 1280 });
  const pixels = (picture) => sharp(picture, { autoOrient: true }).raw().toBuffer();
  expect((await pixels(pathOf(image))).equals(await pixels(photo))).toBe(true);
  // This tag points to the GPS section.
  const hasLocation = async (picture) =>
    /8825|2588/.test((await sharp(picture).metadata()).exif?.toString('hex'));
  expect([await hasLocation(photo), await hasLocation(pathOf(image))]).toEqual([true, false]);
});

test('a free sample that lacks something promised says so, and still builds', async () => {
  const { notes, errors } = await read({
    'showcase.yaml': 'church: Grace\nfree sample: Yes\nsermon: https://youtu.be/aB3_dE-6gH9',
    'One.mp4': media.tallVideo,
  });
  expect(errors).toEqual([]);
  expect(notes.join()).toMatch(/3 short clips \(1 here\), Transcribed text.*2 quote.*1 podcast/);
});

const clean = `church: "Grace Chapel"
message: "It's for you: enjoy"
sermon:
  title: "Hope: Part 2"
  file: "https://youtu.be/aB3_dE-6gH9"
shorts:
  - file: "Café clip.MP4"
    title: "9:30"
    caption: "@grace says come #Sunday"
  - file: "https://drive.google.com/file/d/1/view"
    caption: |
      One: two

      #Three
`;
const bare = clean.replaceAll('"', '');

test.each(
  Object.entries({
    'no quotes': bare,
    'Windows line endings and a byte order mark': `\ufeff${bare.replaceAll('\n', '\r\n')}`,
    'curly quotes': clean.replaceAll(/"(.*)"/g, '“$1”'),
    tabs: bare.replaceAll('  ', '\t'),
    'a phone’s capitals, dashes and spaces': bare
      .replaceAll(/^([ -]*)([a-z])/gm, (_, lead, first) => lead + first.toUpperCase())
      .replaceAll('  - ', '\u00a0\u00a0– '),
    'no space after a colon': bare.replaceAll(/(title|file): /g, '$1:'),
    'a text under its name, with no bar': bare.replace(' |', ''),
    comments: bare.replace('Chapel', 'Chapel  # the one downtown\n# a note'),
    'links with no https://': bare.replaceAll('https://', ''),
    'a file’s name in small letters, with no ending': bare.replace('Café clip.MP4', 'café clip'),
    'a copied Windows path': bare.replace('Café clip.MP4', '"C:\\Users\\me\\Café clip.MP4"'),
    'additions under the empty template': `${template('Grace Chapel', { freeSample: false })}\n${bare}`,
  }),
)('showcase.yaml gives the same page with %s', async (_, typed) => {
  // A Mac stores an accent as a sign of its own.
  const clip = { ['Café clip.MP4'.normalize('NFD')]: media.tallVideo };
  const { content, errors } = await read({ ...clip, 'showcase.yaml': typed });
  expect(errors).toEqual([]);
  expect(content).toMatchObject({
    church: 'Grace Chapel',
    message: "It's for you: enjoy",
    sermon: { video: { title: 'Hope: Part 2', url: 'https://youtu.be/aB3_dE-6gH9' } },
    shorts: [
      { title: '9:30', caption: '@grace says come #Sunday' },
      { caption: 'One: two\n\n#Three', elsewhere: 'Watch on Google Drive' },
    ],
  });
});

test.each([
  ['sermon:\n  titel: Hope', /line 3: "titel" is not a setting. Did you mean "title"/],
  ['title: Hope', /line 2: "title" does not belong here. Check its indent/],
  ['shorts:\n  - file: Clip.mp4\n     title: Hope', /line 4: this line does not fit/],
  ['message: Hello\nand welcome\npicture:', /line 3: this line does not fit/],
  ['message: |\n  Hello\n#Grace #Hope', /line 4: a line that starts with # is left off/],
  ['shorts:\n  - file: Clip.mp4\n    file: b.mp4', /line 4: "file" is set on line 3 too.*dash/],
  ['shorts:\n  - file: Clpi.mp4', /line 3: there is no file "Clpi.mp4". Did you mean "Clip.mp4"/],
  ['shorts:\n  - title: Hope', /line 3: this entry has no file/],
  ['podcast: Clip.mp4', /line 2: "Clip.mp4" does not fit here. Use a file such as .mp3/],
  ['sermon: https://youtube.com/@grace', /line 2: this link does not lead to one video/],
  ['picture: https://drive.google.com/file/d/1', /line 2: this link leads to a page/],
  ['shared folder: javascript:alert(1)', /line 2: .* is not a link/],
  ['pictures: https://dropbox.com/s/1', /line 2: this link leads to a page/],
  ['sermon:\n  transcript: https://docs.google.com/d/1', /line 3: a link cannot be read here/],
  ['free sample: maybe', /line 2: .* Write yes or no/],
  ['window: castle', /line 2: there is no window "castle". Choose from rose/],
])('%j is refused with its line and a remedy', async (mistake, message) => {
  const files = { 'showcase.yaml': `church: Grace\n${mistake}\n`, 'Clip.mp4': media.tallVideo };
  const { errors } = await read(files);
  expect(errors).toEqual([expect.stringMatching(message)]);
  expect(errors[0]).toMatch(/^\/showcase\.yaml, line/);
});

test.each([
  ['showcase.yaml', '# nothing', /^\/showcase.yaml, line 1: the church has no name/],
  ['showcase.yaml', Buffer.from('\nchurch: Peña', 'latin1'), /^\/showcase.yaml, line 2: .*UTF-8/],
  ['Clip.avi', media.tallVideo, /^\/Clip.avi: .*Export it as an .mp4/],
  ['Photo.psd', media.picture, /^\/Photo.psd: .*Export it as a .jpg/],
  ['page.html', '<script>', /^\/page.html: a page cannot hold this kind of file/],
  ['Clip.mp4', 'not a video', /^\/Clip.mp4: this video cannot be read/],
  ['Photo.jpg', 'not a picture', /^\/Photo.jpg: this picture cannot be read/],
  ['Guide.pdf', '', /^\/Guide.pdf: this file is empty/],
])('a bad %s is named, with a remedy', async (file, content, message) => {
  expect((await read({ [file]: content })).errors).toEqual([expect.stringMatching(message)]);
});

test('a document of 25 MiB is taken, and with one byte more the page is built without it', async () => {
  const sized = (bytes: number) =>
    read(
      { 'Guide.pdf': media.pdf },
      { prepare: (folder) => truncateSync(`${folder}/Guide.pdf`, bytes) },
    );
  expect(titles((await sized(26_214_400)).content.documents)).toEqual(['Guide']);
  const { content, notes } = await sized(26_214_401);
  expect(content.documents).toEqual([]);
  expect(notes).toEqual([
    expect.stringMatching(/^\/Guide.pdf is left off.*25 MiB.*paste the link/),
  ]);
});

test('a folder made by hand is given a name that cannot be guessed, and one put aside has no page', async () => {
  const root = scratch();
  for (const folder of ['Grace Chapel', 'grace', '_old', name, 'hope-7k2m9p4q3xwzbc'])
    drop(`${root}/${folder}`, { 'Showcase.yaml.txt': 'church: Grace' });
  mkdirSync(`${root}/nothing`);
  const { showcases, errors, notes } = await readShowcases(root);
  expect(showcases).toHaveLength(2);
  expect(errors).toEqual([
    expect.stringMatching(/Grace Chapel: .*Rename it to grace-[a-z\d]{14}$/),
    expect.stringMatching(/grace: .*Rename it to grace-[a-z\d]{14}$/),
    expect.stringMatching(/nothing: this folder has no showcase.yaml/),
  ]);
  expect(notes).toEqual([expect.stringContaining(`${name} has the same ending`)]);
});
