import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { text } from 'node:stream/consumers';
import type { Diagnostic } from '#cli/commands/doctor/diagnostic.ts';

// On Windows, programs from npm are batch files, which only a shell can start.
const shell = process.platform === 'win32';

/** Runs `line`, split at spaces. With `reads`, resolves to what it printed. */
export async function runProgram(line: string, { reads = false } = {}) {
  const [program = '', ...words] = line.split(' ');
  const child = spawn(program, words, {
    stdio: ['inherit', reads ? 'pipe' : 'inherit', 'inherit'],
    shell,
  });
  const [[code], printed = ''] = await Promise.all([
    once(child, 'close'),
    child.stdout ? text(child.stdout) : undefined,
  ]).catch(() => {
    throw new Error(`The ${program} command cannot be started. Is it installed?`);
  });
  if (code !== 0) throw new Error(`\`${line}\` failed.`);
  return printed;
}

/** Undefined when the program is missing or cannot start. */
function versionOf(program: string) {
  const { status, stdout } = spawnSync(program, ['--version'], { shell, encoding: 'utf8' });
  return status === 0 ? stdout : undefined;
}

export function* supabaseDiagnostics(): Generator<Diagnostic> {
  const version = versionOf('supabase');
  const remedy =
    'Install version 3 (https://supabase.com/docs/guides/cli), then run `supabase login`.';
  if (version === undefined) yield { message: 'The Supabase CLI is not installed.', remedy };
  else if (/^[0-2]\./.test(version))
    yield {
      message: `The Supabase CLI is version ${version.split('\n')[0]}, which is too old.`,
      remedy,
    };
}

export function* netlifyDiagnostics(node = process.versions.node): Generator<Diagnostic> {
  const version = versionOf('netlify');
  // The output gives the CLI's version and the version of Node that runs it.
  const [, release = Infinity, runsOn = node] =
    /cli\/(\d+).* node-v([\d.]+)/.exec(version ?? '') ?? [];
  const [major = 0, minor = 0] = runsOn.split('.').map(Number);
  if (Number(release) >= 27 && (major < 22 || (major === 22 && minor < 13))) {
    yield {
      message: `The Netlify CLI needs Node 22.13 or later, and this is ${runsOn}.`,
      remedy: 'Install the current Node from https://nodejs.org. The site runs on it too.',
    };
  }
  if (version === undefined) {
    yield {
      message: 'The Netlify CLI is not installed, or does not start.',
      remedy: 'Run `npm install --global netlify-cli`, then `netlify login`.',
    };
  }
}
