import fc from 'fast-check';
import { expect, test } from 'vitest';
import { layOut, type Layout, type Size } from '#tools/visualizer/chart/layout.ts';
import { subjects } from '#tools/visualizer/model/machines.ts';
import { outlineOf } from '#tools/visualizer/model/outline.ts';

const anySize = fc.record({
  width: fc.integer({ min: 40, max: 300 }),
  height: fc.integer({ min: 24, max: 160 }),
});

/** Fonts differ between browsers, and a measured size is rounded to whole pixels. */
const clearance = 3;

/** A heading is in the top left corner of its state. Arrows run only across and down. */
function isTouched({ boxes, arrows }: Layout, id: string, { width, height }: Size) {
  const { x, y } = boxes.get(id);
  return arrows.some(({ points }) =>
    points.slice(1).some((to, index) => {
      const from = points[index];
      return (
        Math.max(from.x, to.x) > x &&
        Math.min(from.x, to.x) < x + width + clearance &&
        Math.max(from.y, to.y) > y &&
        Math.min(from.y, to.y) < y + height + clearance
      );
    }),
  );
}

test.each(subjects)('no arrow of $name touches a heading, whatever its size', async (subject) => {
  const outline = outlineOf(subject.machine.root, []);
  const sizeOf = fc.sample(fc.func(anySize), { seed: 1, numRuns: 1 })[0];
  const parents = outline.states.filter((state) => outline.inside(state).length > 0);
  // A tall room is filled downward, and a low one from left to right.
  for (const height of [100_000, 1]) {
    const layout = await layOut(outline, sizeOf, { width: 100_000, height });
    expect(parents.map(({ id }) => id).filter((id) => isTouched(layout, id, sizeOf(id)))).toEqual(
      [],
    );
  }
});
