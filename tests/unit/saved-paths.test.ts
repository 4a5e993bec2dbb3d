import { expect, test } from 'vitest';
import { form } from '#machines/form.ts';
import { stamp, visitor } from '#mocks/samples.ts';
import { subjects } from '#tools/visualizer/model/machines.ts';
import {
  describePath,
  pathIn,
  replay,
  replayAddress,
  type Path,
} from '#tools/visualizer/model/path.ts';

const saved = import.meta.glob<Path>('../model/saved/*.json', { eager: true, import: 'default' });

test.each(Object.entries(saved))('%s still leads through the same states', (_, path) => {
  const subject = subjects.find(({ machine }) => machine.id === path.machine);
  expect(subject, `a machine with the id ${path.machine}`).toBeDefined();
  const errors = replay(subject.machine, path).flatMap(({ error }, index) =>
    error ? `Step ${index + 1}: ${error}` : [],
  );
  expect(errors, `\n${describePath(path)}\n\n`).toEqual([]);
});

const start = { type: 'xstate.init', input: { name: 'contact' } };
const [editing, posting] = ['editing', 'sending.posting'].map(
  (state) => `dialog.closed, request.${state}`,
);
const answers = { ...visitor, message: 'Päivää 🙏' };
const path: Path = {
  machine: 'form',
  steps: [
    { says: 'the page opens', events: [start], reaches: editing },
    { says: 'answers', events: [{ type: 'change', answers }], reaches: editing },
    { says: 'submits', events: [{ type: 'submit', stamp }], reaches: posting },
    { says: 'follows a link', events: [], reaches: posting },
    { says: 'reloads', events: [start], reaches: editing },
  ],
};

test('a path is told in words, with an address that holds all of it', () => {
  const told = describePath(path);
  expect(told).toContain('  3. submits → dialog.closed, request.sending.posting\n');
  const { hash } = new URL(told.split('\n').at(-1));
  expect(pathIn(hash)).toEqual(path);
  expect(pathIn(hash.slice(0, -20))).toBeUndefined();
  expect(pathIn(new URL(replayAddress({ ...path, steps: [] })).hash)).toBeUndefined();
});

test('a replay says where the machine leaves the path', () => {
  const errors = (machine) => replay(machine, path).map(({ error }) => error);
  expect(errors(form).filter(Boolean)).toEqual([]);
  expect(errors(form.provide({ guards: { valid: () => false } })).slice(1, 3)).toEqual([
    undefined,
    `The path went to ${posting} here.`,
  ]);
});
