import { render } from '@testing-library/react';
import { expect, vi } from 'vitest';
import { deskExport } from '#machines/desk-export.ts';
import { Export } from '#desk/inbox/export.tsx';
import { isEnabled, noting, outage, replies, shows } from './harness/desk.ts';
import { press } from './harness/hands.ts';
import { walk } from './harness/walk.ts';
import { wire } from './harness/wire.ts';

const label = 'Export what matches as JSON';
const filters = { status: 'won' };

walk(deskExport, {
  start() {
    const download = vi.spyOn(HTMLAnchorElement.prototype, 'click').mockImplementation(() => {});
    render(<Export filters={filters} />);
    return { download, asked: 0, files: 0 };
  },
  steps: [
    {
      says: 'exports',
      event: { type: 'export', format: 'json', filters },
      twice: true,
      act(visit) {
        press(label);
        visit.asked += 1;
      },
    },
    noting(replies('the file arrives', 'download', 'owner/export', []), (v) => (v.files += 1)),
    outage('download', 'owner/export'),
  ],
  always(visit) {
    const asked = wire.requests('owner/export').map(({ url }) => url.search);
    expect(asked).toEqual(Array(visit.asked).fill('?status=won&format=json'));
    expect(visit.download).toHaveBeenCalledTimes(visit.files);
  },
  states: {
    idle: isEnabled(label, true),
    exporting: isEnabled(label, false),
    saved: shows('leads.json is in your downloads.'),
    failed: shows(/The host is down/),
  },
});
