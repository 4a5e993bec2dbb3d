import { readFileSync } from 'node:fs';
import { onTestFinished, vi } from 'vitest';
import { readShowcases } from '#scripts/showcases/read.ts';
import { remove, tempFolder } from './server.ts';
import { drop, type Files } from './showcases.ts';

export const name = 'grace-7k2m9p4q3xwzbc';

export function scratch() {
  const root = tempFolder();
  onTestFinished(() => remove(root));
  return root;
}

type Options = {
  prepare?: (folder: string) => unknown;
  /** Answers for the video hosts. By default there is no connection. */
  outside?: (url: URL) => Response | undefined;
};

/** What the build makes of one church's folder. */
export async function read(files: Files, { prepare, outside }: Options = {}) {
  const root = scratch();
  drop(`${root}/${name}`, { 'showcase.yaml': 'church: Grace Chapel', ...files });
  await prepare?.(`${root}/${name}`);
  const printed: string[] = [];
  const fetch = vi.spyOn(globalThis, 'fetch').mockImplementation(async (address) => {
    if (!outside) throw new TypeError('fetch failed');
    return outside(new URL(address)) ?? new Response('', { status: 404 });
  });
  const { showcases, errors, notes } = await readShowcases(root, undefined, {
    print: (text) => printed.push(text),
  }).finally(() => fetch.mockRestore());
  const inFolder = (lines: string[]) => lines.map((line) => line.replace(`${root}/${name}`, ''));
  const pathOf = (address: string) => showcases[0].files.get(address).path;
  return {
    ...showcases[0],
    errors: inFolder(errors),
    notes: inFolder(notes),
    printed: printed.join('\n'),
    pathOf,
    bytesOf: (address: string) => readFileSync(pathOf(address)),
  };
}
