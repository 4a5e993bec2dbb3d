import type { videoCoordinator } from '#machines/video-coordinator.ts';
import type { Samples } from '#mocks/samples.ts';

const types = [
  'press poster',
  'player ready',
  'player started',
  'player failed',
  'player removed',
] as const;

export const samples: Samples<typeof videoCoordinator> = {
  events: [
    ...types.flatMap((type) => ['welcome', 'sermon'].map((video) => ({ type, video }))),
    { type: 'dialog opened' },
  ],
};
