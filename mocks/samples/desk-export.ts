import type { deskExport } from '#machines/desk-export.ts';
import { deskOutage, type Samples } from '#mocks/samples.ts';

export const samples: Samples<typeof deskExport> = {
  events: [{ type: 'export', format: 'csv', filters: { status: 'won' } }],
  errors: { download: [deskOutage] },
};
