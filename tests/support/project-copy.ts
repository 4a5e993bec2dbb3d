import { cpSync, mkdirSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { inRepo, launch, remove, tempFolder } from './server.ts';

/** A copy of the project to edit and build, as an owner would. */
export function projectCopy() {
  const root = tempFolder();
  for (const name of readdirSync(inRepo(''))) {
    if (/^(\.|node_modules$|dist$)/.test(name)) continue;
    cpSync(inRepo(name), join(root, name), { recursive: true });
  }
  cpSync(inRepo('.env.example'), join(root, '.env.example'));
  symlinkSync(inRepo('node_modules'), join(root, 'node_modules'), 'junction');

  const at = (file: string) => join(root, file);
  const read = (file: string) => readFileSync(at(file), 'utf8');
  const node = (...args: string[]) =>
    launch(process.execPath, ['--import', 'tsx', ...args], root).ended;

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
    await run('scripts/generate.ts');
    await run('scripts/build.ts');
  }

  return { remove: () => remove(root), at, read, write, edit, node, run, build };
}
