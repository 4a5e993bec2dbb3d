import { screen } from '@testing-library/react';
import { expect, test } from 'vitest';
import { ascentChurch } from '#content/showcases/ascent-church.ts';
import { campionChurch } from '#content/showcases/campion-church.ts';
import { ShowcasePage } from '#pages/showcase/showcase.tsx';
import { renderInSite } from './harness/site.tsx';

const sharedFolder = 'https://drive.example/folder';
const url = 'https://youtu.be/aB3_dE-6gH9';

const hosted = (showcase, settings) => ({
  ...showcase,
  ...settings,
  sermon: { ...showcase.sermon, video: { ...showcase.sermon.video, url } },
});

test.each([
  [
    'Download All Content',
    'the shared folder',
    hosted(campionChurch, { sharedFolder }),
    'sermon',
    sharedFolder,
  ],
  [
    'Download Video',
    'the folder, for a hosted video',
    hosted(campionChurch, { sharedFolder }),
    'sermon',
    sharedFolder,
  ],
  ['Download Video', 'the hosted video, with no folder', hosted(campionChurch), 'sermon', url],
  ['Watch the Full Sermon', 'the video site', hosted(ascentChurch), 'sermon', url],
  [
    'Download Image',
    'the folder, when the record says so',
    hosted(ascentChurch, { sharedFolder }),
    'reminder',
    sharedFolder,
  ],
])('%s opens %s in a new tab', async (name, _, showcase, tab, address) => {
  await renderInSite(<ShowcasePage showcase={showcase} />, `/?tab=${tab}`);
  const link = await screen.findByRole('link', { name: new RegExp(name) });
  expect(link).toHaveAttribute('href', address);
  expect(link).toHaveAttribute('target', '_blank');
});
