import { screen } from '@testing-library/react';
import { expect, vi } from 'vitest';
import { CopyProvider } from '#features/copy/copy-provider.tsx';
import { Copyable } from '#features/copy/copyable.tsx';
import { copyFeedback } from '#machines/copy-feedback.ts';
import { button, press, renderInSite } from './harness/site.tsx';
import { after, done, failed, walk } from './harness/walk.ts';

const items = [
  { label: 'Short 1', text: 'Victory is a gift.\n\n#Sabbath' },
  { label: 'Short 2', text: '“Be still” <b>& know</b>' },
];
const buttonFor = ({ label }) => button(new RegExp(label));

/** Which item reads "Copied!", and which one was refused. */
function expectShown({ copied, refused }) {
  expect(items.map((item) => buttonFor(item).textContent)).toEqual(
    items.map((item) => (item === copied ? 'Copied!' : 'Copy Caption')),
  );
  expect(document.querySelector('output')?.textContent ?? '').toBe(
    copied ? `${copied.label} copied to the clipboard.` : '',
  );
  expect(screen.queryAllByText(/would not let us copy/)).toHaveLength(refused ? 1 : 0);
  if (refused) expect(getSelection().getRangeAt(0).toString()).toBe(refused.text);
}

walk(copyFeedback, {
  facts: (context) => context.item?.label,

  async start() {
    const writes = [];
    vi.spyOn(navigator.clipboard, 'writeText').mockImplementation(
      (text) => new Promise((resolve, reject) => writes.push({ text, resolve, reject })),
    );
    await renderInSite(
      <CopyProvider>
        {items.map((item) => (
          <Copyable key={item.label} action="Copy Caption" {...item} />
        ))}
      </CopyProvider>,
    );
    return { writes, pressed: [] };
  },

  steps: [
    ...items.map((item) => ({
      says: `copies ${item.label}`,
      event: { type: 'copy', item },
      act(visit) {
        press(buttonFor(item));
        visit.pressed.push(item);
      },
    })),
    {
      says: 'the clipboard takes it',
      event: done('write'),
      act: ({ writes }) => writes.at(-1).resolve(),
    },
    {
      says: 'the clipboard refuses',
      event: failed('write'),
      act: ({ writes }) => writes.at(-1).reject(new DOMException('Denied', 'NotAllowedError')),
    },
    {
      says: '2 s pass',
      event: after('feedbackTimeout', 'copyFeedback.copied'),
      act: (visit) => visit.elapse(2000),
    },
  ],

  always({ writes, pressed }) {
    expect(writes.map(({ text }) => text)).toEqual(pressed.map(({ text }) => text));
  },

  states: {
    idle: () => expectShown({}),
    copying: () => expectShown({}),
    copied: ({ pressed }) => expectShown({ copied: pressed.at(-1) }),
    refused: ({ pressed }) => expectShown({ refused: pressed.at(-1) }),
  },
});
