import { cpSync, mkdirSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { sampleNames } from '#config/showcase/names.ts';
import { inRepo, launch, remove, tempFolder } from './server.ts';

/** A copy of the project as it is released, to edit and build as an owner would. */
export function projectCopy(settings: Record<string, string> = {}) {
  const root = tempFolder();
  const released = /^\.(env\.example|gitignore)$|^(?!\.|(node_modules|dist|agency|showcases)$)/;
  const names = readdirSync(inRepo('')).filter((name) => released.test(name));
  for (const name of [...names, ...sampleNames.map((sample) => `showcases/${sample}`)])
    cpSync(inRepo(name), join(root, name), { recursive: true });
  symlinkSync(inRepo('node_modules'), join(root, 'node_modules'), 'junction');

  const at = (file: string) => join(root, file);
  const read = (file: string) => readFileSync(at(file), 'utf8');
  const start = (command: string, args: string[], more = {}) =>
    launch(command, args, root, {
      NODE_OPTIONS: `--import=${inRepo('tests/support/offline.mjs')}`,
      npm_config_update_notifier: 'false',
      PORT: '0',
      ...settings,
      ...more,
    });
  const node = (...args: string[]) => start(process.execPath, ['--import', 'tsx', ...args]).ended;

  function write(file: string, content: string | Uint8Array) {
    mkdirSync(dirname(at(file)), { recursive: true });
    writeFileSync(at(file), content);
  }

  function edit(file: string, from: string | RegExp, to: string) {
    const edited = read(file).replace(from, to);
    if (edited === read(file)) throw new Error(`${file} has no ${from}`);
    write(file, edited);
  }

  async function run(...args: string[]) {
    const { code, stdout, stderr } = await node(...args);
    if (code !== 0) throw new Error(`${args.join(' ')} failed:\n${stdout}${stderr}`);
    return stdout;
  }

  async function build() {
    await run('scripts/bootstrap.mjs', 'generate');
    await run('scripts/build.ts');
  }

  return { remove: () => remove(root), at, read, write, edit, start, node, run, build };
}
