import { expect, onTestFinished, test } from 'vitest';
import { changeWatcher } from '#config/showcase/watch.ts';
import { remove, tempFolder } from '#tests/support/server.ts';
import { drop } from '#tests/support/showcases.ts';

test('a change is noticed once, and only when the file has stopped growing', () => {
  const root = tempFolder();
  onTestFinished(() => remove(root));
  const changes = changeWatcher(`${root}/showcases`);
  const looks = [changes()];
  for (const files of [
    { 'a.mp4': 'half' },
    { 'a.mp4': 'the whole' },
    {},
    { '.DS_Store': '' },
    {},
  ]) {
    drop(`${root}/showcases/grace`, files);
    looks.push(changes());
  }
  expect(looks).toEqual([[], [], [], ['grace'], [], []]);
});
