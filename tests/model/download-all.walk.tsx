import { expect, vi } from 'vitest';
import { DownloadAll } from '#features/download/download-all.tsx';
import { downloadAll } from '#machines/download-all.ts';
import { button, expectToast, press, renderInSite } from './harness/site.tsx';
import { done, failed, walk } from './harness/walk.ts';

const image = '/showcases/grace/picnic.jpg';
const showcase = {
  church: 'Grace',
  zip: { label: 'Download All Content', note: '' },
  sermon: {},
  shorts: [],
  announcements: [],
  reminders: [{ title: 'Picnic', image, alt: '' }],
};

const answers = (says, event, status, title) => ({
  says,
  event,
  act(visit) {
    visit.fetches.at(-1)(new Response('picture', { status }));
    visit.expected += status === 200 ? 1 : 0;
  },
  check: () => expectToast(title, expect.any(String)),
});

walk(downloadAll, {
  async start() {
    const fetches = [];
    vi.spyOn(window, 'fetch').mockImplementation(
      () => new Promise((respond) => fetches.push(respond)),
    );
    const saves = vi.spyOn(HTMLAnchorElement.prototype, 'click').mockImplementation(() => {});
    await renderInSite(<DownloadAll showcase={showcase} />);
    return { fetches, saves, presses: 0, expected: 0 };
  },

  steps: [
    {
      says: 'presses Download All',
      twice: true,
      event: { type: 'download', archive: {} },
      act(visit) {
        press('Download All Content');
        visit.presses += 1;
      },
    },
    answers('the file arrives', done('save'), 200, 'Your files are ready'),
    answers('the file is missing', failed('save'), 404, 'The download could not be made'),
  ],

  always({ fetches, saves, presses, expected }) {
    expect(fetches).toHaveLength(presses);
    expect(saves).toHaveBeenCalledTimes(expected);
  },

  states: {
    idle: () => expect(button('Download All Content')).toHaveAttribute('aria-disabled', 'false'),
    packing: () => expect(button('Packing file 1 of 1…')).toHaveAttribute('aria-disabled', 'true'),
  },
});
