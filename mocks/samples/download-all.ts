import type { downloadAll } from '#machines/download-all.ts';
import type { Samples } from '#mocks/samples.ts';

const entries = [{ name: 'transcript.txt', text: 'The Lord is my shepherd' }];

export const samples: Samples<typeof downloadAll> = {
  events: [
    { type: 'download', archive: { name: 'grace-chapel.zip', entries } },
    { type: 'progress', progress: { done: 0, all: 1 } },
  ],
};
