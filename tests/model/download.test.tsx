import { screen } from '@testing-library/react';
import { expect, test } from 'vitest';
import { ShowcasePage } from '#pages/showcase/showcase.tsx';
import { renderInSite } from './harness/site.tsx';

const sharedFolder = 'https://drive.google.com/drive/folders/1';
const url = 'https://youtu.be/aB3_dE-6gH9';
const dropbox = 'https://www.dropbox.com/s/1/hope.mov';

const video = { title: 'Hope', label: '', url, poster: '/art/dove-wide-sapphire.svg' };
const picture = { title: 'Picnic', image: '/pictures/ascent-quote.jpg', alt: 'Picnic' };
const episode = { title: 'Hope', file: '/showcases/grace/hope.mp3' };
const guide = { title: 'Guide', file: '/showcases/grace/guide.pdf' };

const nothing = { sermon: {}, shorts: [], announcements: [], reminders: [] };
const grace = { church: 'Grace', purpose: 'pitch', art: '/art/dove-round-sapphire.svg' };
const show = (parts, address?: string) =>
  renderInSite(<ShowcasePage showcase={{ ...grace, ...nothing, ...parts }} />, address);
const link = (name: string) => screen.findByRole('link', { name: new RegExp(`^${name}`) });

test.each([
  ['Download All Content', { sharedFolder }, sharedFolder],
  ['Download from Google Drive', { sharedFolder, sermon: { video } }, sharedFolder],
  ['Download from Dropbox', { sermon: { video: { ...video, download: dropbox } } }, dropbox],
  ['Watch on YouTube', { sermon: { video } }, url],
  ['Watch the Full Sermon', { sermon: { video, thumbnails: [picture] } }, url],
  [
    'Hope Watch on Dropbox',
    { shorts: [{ ...video, url: dropbox, elsewhere: 'Watch on Dropbox' }] },
    dropbox,
  ],
  ['Open on Dropbox', { documents: [{ ...guide, file: dropbox }] }, dropbox],
  ['Read It', { documents: [guide] }, guide.file],
  [
    'Download from Google Drive',
    { sharedFolder, downloadsOpenFolder: true, reminders: [picture] },
    sharedFolder,
  ],
])('"%s" opens what it names in a new tab', async (name, parts, address) => {
  await show(parts);
  expect(await link(name)).toHaveAttribute('href', address);
  expect(await link(name)).toHaveAttribute('target', '_blank');
});

test.each([
  ['Download Image', { pictures: [picture] }, 'grace-picnic.jpg'],
  ['Download Episode', { podcast: [episode] }, 'grace-hope.mp3'],
  ['Download PDF', { documents: [guide] }, 'grace-guide.pdf'],
])('"%s" saves the file', async (name, parts, file) => {
  await show(parts);
  expect(await link(name)).toHaveAttribute('download', file);
});

test('a page of one link has no tabs, offers no download, and calls nothing a sample', async () => {
  await show({ sermon: { video } });
  await link('Watch on YouTube');
  expect(screen.queryByRole('tab')).toBeNull();
  expect(screen.getByRole('main')).not.toHaveTextContent(/download|sample/i);
});

test('only tabs with something in them show, and an address that names another gets the first', async () => {
  await show({ podcast: [episode], pictures: [picture] }, '/here?tab=sermon');
  const tabs = await screen.findAllByRole('tab');
  expect(tabs.map((tab) => tab.textContent)).toEqual(['Pictures', 'Podcast']);
  expect(tabs[0]).toHaveAttribute('aria-selected', 'true');
});

test('a free sample counts what it delivers, and leads to a call or the plan', async () => {
  const sermon = { video, transcript: 'Good morning.' };
  await show({ purpose: 'delivery', sermon, shorts: [video, video], podcast: [episode] });
  expect((await screen.findByText('2 short clips')).closest('ul')).toHaveTextContent(
    /^2 short clipsTranscribed text1 podcast episode1 landscape video$/,
  );
  expect(await link('Schedule Free Consultation')).toHaveAttribute('href', '/book-call');
  expect(await link('Start the Monthly Plan')).toHaveAttribute('href', '/payment?church=Grace');
});
