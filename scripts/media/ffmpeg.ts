import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { text } from 'node:stream/consumers';
import { unlessStopped } from './cache.ts';

const installCommands: Partial<Record<NodeJS.Platform, string>> = {
  darwin: 'brew install ffmpeg',
  win32: 'winget install ffmpeg',
};

export const installFfmpeg = `Install it with \`${installCommands[process.platform] ?? 'sudo apt install ffmpeg'}\`, and start again in a new terminal.`;

const foundOn = new Map<string | undefined, boolean>();

export function hasFfmpeg() {
  const { PATH } = process.env;
  if (!foundOn.has(PATH)) foundOn.set(PATH, spawnSync('ffmpeg', ['-version']).status === 0);
  return foundOn.get(PATH);
}

/** Draws over its own line in a terminal. A log gets a line for each quarter. */
function progressBar(name: string) {
  const { stderr } = process;
  const step = stderr.isTTY ? 1 : 25;
  let drawn = -1;
  return (share: number) => {
    const percent = Math.floor((Math.min(share, 1) * 100) / step) * step;
    if (!(percent > drawn)) return;
    drawn = percent;
    const bar = '#'.repeat(Math.floor(percent / 5)).padEnd(20, '-');
    const line = `[${bar}] ${String(percent).padStart(3)}% Encoding ${name}`;
    if (stderr.isTTY) stderr.write(`\r${line.slice(0, stderr.columns - 1)}`);
    else stderr.write(line);
    if (!stderr.isTTY || percent === 100) stderr.write('\n');
  };
}

/** Given `shown`, the run has a progress bar. It rejects with the first line of ffmpeg's error. */
export async function ffmpeg(args: string[], shown?: { name: string; seconds: number }) {
  const quiet = ['-nostdin', '-y', '-loglevel', 'error', '-progress', 'pipe:1'];
  const child = spawn('ffmpeg', [...quiet, ...args]);
  const draw = shown && progressBar(shown.name);
  draw?.(0);
  createInterface(child.stdout).on('line', (line) => {
    const [, microseconds] = /^out_time_us=(\d+)/.exec(line) ?? [];
    if (shown) draw?.(Math.min(Number(microseconds) / 1e6 / shown.seconds, 0.99));
  });
  const [[code], printed] = await unlessStopped(
    () => Promise.all([once(child, 'close'), text(child.stderr)]),
    () => child.kill('SIGKILL'),
  );
  if (code !== 0) throw new Error(printed.trim().split('\n')[0] || 'ffmpeg was stopped');
  draw?.(1);
}
