import { fireEvent, screen, within } from '@testing-library/react';
import { useState } from 'react';
import { expect, onTestFinished, vi } from 'vitest';
import '#features/video/playback.tsx';
import { Video } from '#features/video/video.tsx';
import { videoCoordinator } from '#machines/video-coordinator.ts';
import { Dialog } from '#ui/dialog.tsx';
import { press, renderInSite } from './harness/site.tsx';
import { after, walk } from './harness/walk.ts';

// These are files. Hosted players are tested against stand-in frames in tests/e2e/video.spec.ts.
const names = ['First', 'Second'];
const urlOf = (name) => `/films/${name}.mp4`;

/** A video that can be taken off the page and put back, as a change of tab does. */
function Slot({ name }) {
  const [mounts, setMounts] = useState(0);
  return (
    <div data-testid={name} style={{ width: 200 }} onReset={() => setMounts(mounts + 1)}>
      <Video
        key={mounts}
        video={{ title: name, label: 'Clip', url: urlOf(name), poster: 'data:,' }}
      />
    </div>
  );
}

/** A real dialog, which closes again once it has the focus so that the walk can go on. */
function PassingDialog() {
  const [open, setOpen] = useState(false);
  return (
    <>
      <button onClick={() => setOpen(true)}>Open a dialog</button>
      <Dialog open={open} onClose={() => setOpen(false)} title="Dialog" artwork="data:,">
        <input aria-label="Name" onFocus={() => setOpen(false)} />
      </Dialog>
    </>
  );
}

const slot = (name) => screen.getByTestId(name);
const poster = (name) => slot(name).querySelector('[role=button]');
const player = (name) => slot(name).querySelector('video');
const report = (name, type) => player(name).dispatchEvent(new Event(type));

/** The path decides when a file loads or fails, so the browser's own reports are held back. */
function controlPlayers() {
  const playing = new Set();
  vi.spyOn(HTMLMediaElement.prototype, 'play').mockImplementation(async function () {
    playing.add(this.ariaLabel);
  });
  vi.spyOn(HTMLMediaElement.prototype, 'pause').mockImplementation(function () {
    playing.delete(this.ariaLabel);
  });
  const finished = new AbortController();
  onTestFinished(() => finished.abort());
  for (const type of ['loadedmetadata', 'error']) {
    document.addEventListener(type, (event) => event.isTrusted && event.stopPropagation(), {
      capture: true,
      signal: finished.signal,
    });
  }
  return playing;
}

// The two videos are alike, so a step picks one by its part in the story. That halves the paths.
const chosen = ({ context }) => context.current;
const paused = ({ context }) => context.ready.find((name) => name !== context.current);
const unopened = ({ context }) =>
  names.find((name) => name !== context.current && !context.ready.includes(name));

const step = (says, type, which, act, more) => ({
  says,
  when: (snapshot) => Boolean(which(snapshot)),
  event: (snapshot) => ({ type, video: which(snapshot) }),
  act(visit) {
    const context = { current: visit.wanted ?? visit.failed, ready: [...visit.loaded] };
    visit.failed = which === paused ? visit.failed : undefined;
    act(visit, which({ context }));
  },
  ...more,
});

function close(visit, name) {
  visit.loaded.delete(name);
  if (visit.wanted === name) visit.wanted = undefined;
}

const presses = (gesture) => (visit, name) => {
  gesture(poster(name));
  visit.wanted = name;
};
function pressSpace(element) {
  element.focus();
  fireEvent.keyDown(element, { key: ' ' });
}
const playerHasFocus = { check: ({ wanted }) => expect(player(wanted)).toHaveFocus() };

function fails(visit, name) {
  report(name, 'error');
  if (visit.wanted === name) visit.failed = name;
  close(visit, name);
}
function leaves(visit, name) {
  fireEvent.reset(slot(name));
  close(visit, name);
}
const inFailed = (snapshot) => snapshot.matches('failed');

function expectNotice(name, words) {
  expect(document.querySelectorAll('[data-shape] [role=alert]')).toHaveLength(name ? 1 : 0);
  if (!name) return;
  const notice = within(slot(name)).getByRole('alert');
  expect(notice).toHaveTextContent(words);
  expect(within(notice).getByRole('link')).toHaveAttribute('href', urlOf(name));
}

walk(videoCoordinator, {
  facts: (context) => context.ready.length,

  async start() {
    const playing = controlPlayers();
    // The players' code arrives when the page is idle, which a busy test run may never be.
    vi.stubGlobal('requestIdleCallback', (run) => run());
    await renderInSite(
      <>
        {names.map((name) => (
          <Slot key={name} name={name} />
        ))}
        <PassingDialog />
      </>,
    );
    return { playing, loaded: new Set(), wanted: undefined, failed: undefined };
  },

  steps: [
    step('presses a poster', 'press poster', unopened, presses(press), playerHasFocus),
    step('presses Space on a poster', 'press poster', unopened, presses(pressSpace), {
      variant: true,
    }),
    step('tries the failed one again', 'press poster', chosen, presses(press), {
      when: inFailed,
      variant: true,
    }),
    step('it loads', 'player ready', chosen, (visit, name) => {
      report(name, 'loadedmetadata');
      visit.loaded.add(name);
    }),
    {
      says: '10 s pass',
      event: after('timeout', 'videoCoordinator.loading.waiting'),
      act: (visit) => visit.elapse(10_000),
    },
    step(
      'starts the paused one from inside its player',
      'player started',
      paused,
      (visit, name) => {
        visit.playing.add(name);
        report(name, 'play');
        visit.wanted = name;
      },
    ),
    {
      says: 'opens a dialog',
      when: (snapshot) => Boolean(chosen(snapshot)) && !inFailed(snapshot),
      event: { type: 'dialog opened' },
      act(visit) {
        press('Open a dialog');
        visit.wanted = undefined;
      },
      check() {
        expect(screen.getByText('Open a dialog')).toHaveFocus();
        expect(document.querySelector('[data-part=backdrop]')).toBeNull();
      },
    },
    step('it fails', 'player failed', chosen, fails, {
      when: (snapshot) => Boolean(chosen(snapshot)) && !inFailed(snapshot),
    }),
    step('the paused one fails', 'player failed', paused, fails, { variant: true }),
    step('it leaves the page', 'player removed', chosen, leaves),
    step('the paused one leaves the page', 'player removed', paused, leaves, { variant: true }),
  ],

  always({ playing, loaded, wanted }) {
    expect([...playing]).toEqual(wanted ? [wanted] : []);
    for (const name of names) {
      const open = name === wanted || loaded.has(name);
      expect(player(name)?.getAttribute('src')).toBe(open ? urlOf(name) : undefined);
      expect(poster(name).checkVisibility({ visibilityProperty: true })).toBe(!open);
    }
  },

  states: {
    idle: () => expectNotice(),
    'loading.waiting': () => expectNotice(),
    'loading.slow': ({ wanted }) => expectNotice(wanted, 'This video is slow to load.'),
    active: () => expectNotice(),
    failed: ({ failed }) => expectNotice(failed, 'This video could not be loaded.'),
  },
});
