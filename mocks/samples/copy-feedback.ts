import type { copyFeedback } from '#machines/copy-feedback.ts';
import type { Samples } from '#mocks/samples.ts';

export const samples: Samples<typeof copyFeedback> = {
  events: [{ type: 'copy', item: { label: 'Title', text: 'The Lord is my shepherd' } }],
  errors: { write: [new Error('Write permission denied.')] },
};
