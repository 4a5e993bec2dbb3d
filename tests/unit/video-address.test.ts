import { expect, test } from 'vitest';
import { readVideoAddress } from '#effects/players/address.ts';

const read = (url: string) => readVideoAddress({ title: 'Easter', url }, 'https://site.example');

const guid = '0b9c1f2e-3a4d-4e5f-8a6b-7c8d9e0f1a2b';
const bunnyQuery = 'autoplay=true&loop=false&muted=false&preload=true';
const youtube =
  'https://www.youtube-nocookie.com/embed/aB3_dE-6gH9?enablejsapi=1&origin=https%3A%2F%2Fsite.example&autoplay=1&playsinline=1&rel=0';
const vimeo = 'https://player.vimeo.com/video/123456?';
const vimeoQuery = 'autoplay=1&loop=0&muted=0&dnt=1';

test.each([
  [
    `https://player.mediadelivery.net/embed/42/${guid}`,
    'bunny',
    `https://player.mediadelivery.net/embed/42/${guid}?${bunnyQuery}`,
  ],
  [
    `https://iframe.mediadelivery.net/play/42/${guid}`,
    'bunny',
    `https://iframe.mediadelivery.net/embed/42/${guid}?${bunnyQuery}`,
  ],
  [
    `https://player.mediadelivery.net/embed/42/${guid}?token=abc&autoplay=false&loop=true`,
    'bunny',
    `https://player.mediadelivery.net/embed/42/${guid}?token=abc&${bunnyQuery}`,
  ],
  ['https://www.youtube.com/watch?v=aB3_dE-6gH9&list=PL1', 'youtube', youtube],
  ['  https://m.youtube.com/watch?feature=share&v=aB3_dE-6gH9\n', 'youtube', youtube],
  ['https://youtu.be/aB3_dE-6gH9?si=tracking', 'youtube', youtube],
  ['https://youtube.com/shorts/aB3_dE-6gH9', 'youtube', youtube],
  ['https://www.youtube.com/live/aB3_dE-6gH9?t=1h2m3s', 'youtube', `${youtube}&start=3723`],
  ['https://www.youtube-nocookie.com/embed/aB3_dE-6gH9?start=90', 'youtube', `${youtube}&start=90`],
  ['https://vimeo.com/123456?share=copy', 'vimeo', vimeo + vimeoQuery],
  ['https://vimeo.com/channels/sermons/123456#t=1m30s', 'vimeo', `${vimeo}${vimeoQuery}#t=90s`],
  ['https://vimeo.com/123456/abcdef0123', 'vimeo', `${vimeo}h=abcdef0123&${vimeoQuery}`],
  [
    'https://player.vimeo.com/video/123456?h=abcdef0123',
    'vimeo',
    `${vimeo}h=abcdef0123&${vimeoQuery}`,
  ],
  ['/videos/easter.mp4', 'file', '/videos/easter.mp4'],
  ['https://cdn.example/Easter.WEBM?v=2', 'file', 'https://cdn.example/Easter.WEBM?v=2'],
])('%j plays from %s', (url, host, src) => {
  expect(read(url)).toEqual({ host, src });
});

test.each([
  '',
  'easter.mp4',
  'https://',
  '//cdn.example/easter.mp4',
  'http://cdn.example/easter.mp4',
  'javascript:alert(1)//.mp4',
  'https://www.youtube.com/@church',
  'https://www.youtube.com/watch?v=short',
  'https://www.youtube.com/embed/videoseries?list=PL1',
  'https://youtube.com.other.example/watch?v=aB3_dE-6gH9',
  'https://vimeo.com/showcase/123456',
  'https://player.mediadelivery.net/embed/42',
  'https://drive.google.com/file/d/abc/view',
])('%j is refused, naming the entry and the address', (url) => {
  expect(() => read(url)).toThrow(`"Easter" has an address that cannot be played: "${url}"`);
});
