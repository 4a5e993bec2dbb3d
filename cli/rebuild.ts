import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { relative } from 'node:path';
import { fileURLToPath } from 'node:url';
import { changeWatcher, followShowcases } from '#config/showcase/watch.ts';
import { shellSettings } from './run-command.ts';

const root = fileURLToPath(new URL('..', import.meta.url));

/** An installed package comes built, and has no sources to build from. */
export const isCheckout = existsSync(`${root}scripts`);

export const isInCheckout = () => relative(root, '.') === '';

async function succeeds(...args: string[]) {
  const options = { cwd: root, stdio: ['ignore', 2, 2], env: shellSettings } satisfies Parameters<
    typeof spawn
  >[2];
  const [code] = await once(spawn(process.execPath, args, options), 'exit');
  return code === 0;
}

/** Runs steps of scripts/bootstrap.mjs, if they are out of date. Resolves to false if one failed. */
export const buildIfStale = (...steps: string[]) => succeeds('scripts/bootstrap.mjs', ...steps);

/**
 * Builds the site if it is out of date, and exits if that fails. The function that it resolves to
 * makes each showcase's page follow its folder, with no restart.
 */
export async function buildSite(step: 'build' | 'preview') {
  const updateShowcases = (...names: string[]) =>
    succeeds(
      '--import',
      'tsx',
      'scripts/update-showcases.ts',
      ...(step === 'preview' ? ['--preview'] : []),
      ...names,
    );

  // Files may be dropped in while the first build runs, so the watch starts before it.
  const changes = changeWatcher(`${root}showcases`);
  if (!(await buildIfStale(step, '--retry'))) process.exit(1);
  await updateShowcases();

  return () =>
    void followShowcases(changes, async (names) => {
      console.log('A showcase has changed.');
      console.log(
        (await buildIfStale(step)) && (await updateShowcases(...names))
          ? 'The site is up to date. Reload the page to see it.'
          : 'That page stays as it was until this is mended.',
      );
    });
}
