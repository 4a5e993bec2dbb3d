// Folders, names, links and YAML as editors really leave them.
import { unzipSync, zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { read } from '#tests/support/read-folder.ts';
import { media, wordDocument } from '#tests/support/showcases.ts';
import sharp from 'sharp';
import { phonePhoto } from '#tests/support/pictures.ts';

const { tallVideo, wideVideo, picture, subRip } = media;
const titles = (pieces) => pieces.map(({ title }) => title);
const yaml = (text: string) => ({ 'showcase.yaml': `church: Grace\n${text}\n` });
/** Thumbnails are cached by their link. */
const newId = () => crypto.randomUUID().slice(0, 11);

test('files pair only within their folder', async () => {
  const { content, printed } = await read({
    'Shorts/01.mp4': tallVideo,
    'Shorts/01.txt': 'The short’s caption',
    'Announcements/01.jpg': picture,
    'Announcements/01.txt': 'The announcement’s caption',
  });
  expect(content.shorts).toMatchObject([{ caption: 'The short’s caption' }]);
  expect(content.announcements).toMatchObject([{ caption: 'The announcement’s caption' }]);
  expect(printed).toMatch(/Announcements\/01.txt +Announcement 1: caption\n/);
  expect(printed).toMatch(/Shorts\/01.mp4 +Short 1\n/);
});

test('files named after the sermon’s title are the sermon’s, though a short’s name begins alike', async () => {
  const { content } = await read({
    ...yaml('sermon:\n  file: https://youtu.be/aB3_dE-6gH9\n  title: Hope for Today'),
    'Hope.mp4': tallVideo,
    'Hope for Today - Spanish.srt': subRip,
    'Hope for Today.txt': 'Good morning.',
  });
  expect(content.sermon).toMatchObject({
    transcript: 'Good morning.',
    video: { subtitles: [{ label: 'Spanish' }] },
  });
  expect(content.shorts[0].subtitles).toBeUndefined();
});

test('variants of one language each keep a label and a file, and Premiere’s own name is English', async () => {
  const names = [
    'Chinese Simplified',
    'Chinese Traditional',
    'Portuguese (Brazil)',
    'Portuguese (Portugal)',
    'Sermon.mp4',
  ];
  const { content } = await read({
    'Sermon.mp4': wideVideo,
    ...Object.fromEntries(names.map((name) => [`${name}.srt`, subRip])),
  });
  const { subtitles } = content.sermon.video;
  expect(subtitles.map(({ language }) => language)).toEqual([
    'zh-Hans',
    'zh-Hant',
    'en',
    'pt-BR',
    'pt-PT',
  ]);
  for (const key of ['label', 'file', 'track'])
    expect(new Set(subtitles.map((one) => one[key])).size).toBe(5);
});

test('a wide video with "Short" in its title is the sermon, and numbers give only the order', async () => {
  const { content } = await read({
    'Life Is Short.mp4': wideVideo,
    '09 Joy.mp4': tallVideo,
    '10 Faith.mp4': tallVideo,
  });
  expect(content.sermon.video.title).toBe('Life Is Short');
  expect(titles(content.shorts)).toEqual(['Joy', 'Faith']);
});

test('Transcript.docx is the transcript', async () => {
  const { content } = await read({
    'Transcript.docx': wordDocument('Good morning.', '', 'Él vive.'),
  });
  expect([content.sermon.transcript, content.documents]).toEqual(['Good morning.\n\nÉl vive.', []]);
});

test('a photo inside a document or a ZIP loses its location too', async () => {
  const { content, bytesOf } = await read({
    'Photos.zip': Buffer.from(zipSync({ 'a.jpg': await phonePhoto(64, 48) })),
  });
  const { exif } = await sharp(unzipSync(bytesOf(content.documents[0].file))['a.jpg']).metadata();
  expect(exif.toString('hex')).not.toMatch(/8825|2588/);
});

test.each([
  ['sermon:\n  youtube title: Hymn # 245', { youtubeTitle: 'Hymn # 245' }],
  [
    'sermon:\n  youtube description:\n    Watch it all.\n    Podcast: on Spotify\n    Title: Hope',
    { youtubeDescription: 'Watch it all.\nPodcast: on Spotify\nTitle: Hope' },
  ],
  [
    'sermon:\n  youtube description: Watch it all.\n    Title: Hope\n\n    See you Sunday.',
    { youtubeDescription: 'Watch it all.\nTitle: Hope\n\nSee you Sunday.' },
  ],
])('%j keeps the whole text', async (typed, sermon) => {
  expect(await read(yaml(typed))).toMatchObject({ errors: [], content: { sermon } });
});

test('a hosted video’s poster is its host’s thumbnail, served from the site', async () => {
  const [youtube, vimeo] = [newId(), Date.now()];
  const { content, notes, pathOf } = await read(
    yaml(`sermon: https://youtu.be/${youtube}\nshorts: https://vimeo.com/${vimeo}`),
    {
      outside({ href, searchParams }) {
        if (searchParams.get('url') === `https://vimeo.com/${vimeo}`)
          return Response.json({ thumbnail_url: 'https://i.vimeocdn.com/video/1' });
        // An older video has no large thumbnail.
        if (href.endsWith(`/vi/${youtube}/hqdefault.jpg`) || href.includes('vimeocdn'))
          return new Response(picture);
      },
    },
  );
  expect(notes).toEqual([]);
  for (const { poster } of [content.sermon.video, content.shorts[0]])
    expect((await sharp(pathOf(poster)).metadata()).format).toBe('webp');
});

test('offline, the glass stands in and the build says so, but the owner’s poster needs no host', async () => {
  const { content, notes, stamp } = await read({
    ...yaml(
      `sermon: https://youtu.be/${newId()}\nshorts:\n  - file: https://youtu.be/${newId()}\n    poster: Mine.jpg`,
    ),
    'Mine.jpg': picture,
  });
  expect(content.sermon.video.poster).toMatch(/^\/art\//);
  expect(content.shorts[0].poster).toMatch(/small-mine/);
  expect(notes).toEqual([expect.stringMatching(/line 2: .*could not be fetched.*stained glass/)]);
  expect(stamp, 'the next build tries again').toBeUndefined();
});

test('a link with no player here says which site it opens, and the ZIP says what it lacks', async () => {
  const { content } = await read({
    ...yaml(`sermon: https://drive.google.com/file/d/${newId()}/view
shorts:
  - https://www.dropbox.com/scl/fi/abc/Hope.mp4?rlkey=x&dl=0
  - https://www.instagram.com/reel/AbC/
podcast: https://open.spotify.com/episode/1`),
    'Quote.jpg': picture,
  });
  expect([content.sermon.video, ...content.shorts].map(({ elsewhere }) => elsewhere)).toEqual([
    'Watch on Google Drive',
    'Watch on Dropbox',
    'Watch on Instagram',
  ]);
  expect(content.zip.label).toBe('Download Pictures and Texts');
  expect(content.zip.note).toContain('does not hold the full sermon, the shorts, and the episode');
});
