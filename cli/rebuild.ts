import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { fileURLToPath } from 'node:url';
import { shellSettings } from './run-command.ts';
import { watchShowcases } from '#config/showcase/watch.ts';

type Step = 'generate' | 'build' | 'preview';

const bootstrap = fileURLToPath(new URL('../scripts/bootstrap.mjs', import.meta.url));

/** Builds only if the site is out of date. Resolves to false if the build failed. */
export async function buildIfStale(step: Step) {
  const options = { stdio: 'inherit', env: shellSettings } as const;
  const [code] = await once(spawn(process.execPath, [bootstrap, step], options), 'exit');
  return code === 0;
}

/** A showcase's page follows its folder with no restart. */
export function rebuildOnChange(step: Step) {
  async function rebuild() {
    console.log('A showcase has changed.');
    console.log(
      (await buildIfStale(step))
        ? 'The site is up to date. Reload the page to see it.'
        : 'The site stays as it was until that is mended.',
    );
  }
  // Files may have been dropped in while the first build ran, so the watch starts with a check.
  void watchShowcases(rebuild, () => buildIfStale(step));
}
