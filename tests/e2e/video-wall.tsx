// Stands in for the site's entry script in video.spec.ts: real videos, with pasted addresses.
import { createRoot } from 'react-dom/client';
import { Video } from '#features/video/video.tsx';

const addresses = {
  bunny: 'https://iframe.mediadelivery.net/play/42/0b9c1f2e-3a4d-4e5f-8a6b-7c8d9e0f1a2b',
  youtube: 'https://youtu.be/aB3_dE-6gH9',
  vimeo: 'https://vimeo.com/123456',
  file: '/films/morning-mercies.mp4',
};

createRoot(document.querySelector('main') ?? document.body).render(
  <div style={{ display: 'flex', gap: 20, padding: 100 }}>
    {Object.entries(addresses).map(([title, url]) => (
      <Video key={title} video={{ title, url, label: 'clip', poster: '/favicon.svg' }} />
    ))}
  </div>,
);
