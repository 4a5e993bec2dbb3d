import { expect, test } from 'vitest';
import type { AnyStateMachine } from 'xstate';
import { statesIn } from '#tools/visualizer/model/graph.ts';

const files = import.meta.glob<Record<string, AnyStateMachine>>('../../machines/*.ts');

// The visualizer, the counts and the walks find a machine and its effects by these names.
test.each(Object.keys(files))(
  '%s loads, is named after its file, and names its effects',
  async (file) => {
    const name = file
      .replace(/.*\/|\.ts$/g, '')
      .replaceAll(/-(.)/g, (_, letter) => letter.toUpperCase());
    const machine = (await files[file]?.())?.[name] ?? expect.unreachable();
    expect(machine.id).toBe(name);
    for (const { id } of statesIn(machine.root).flatMap((node) => node.invoke))
      expect(id).toMatch(/^[a-z]+$/i);
  },
);
