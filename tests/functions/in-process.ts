import { readFileSync } from 'node:fs';
import { vi } from 'vitest';
import { inRepo } from '#tests/support/server.ts';

const settingNames = readFileSync(inRepo('.env.example'), 'utf8').match(/^\w+(?==)/gm) ?? [];

/**
 * Runs a command without the seconds that a new process takes, and resolves to what it printed.
 * Like such a process, it sees `settings` and none of the developer's own.
 */
export async function inProcess(
  command: (args: string[]) => Promise<void>,
  args: string[],
  settings: Record<string, string>,
) {
  const printed = { stdout: '', stderr: '' };
  const spies = [
    vi.spyOn(console, 'log').mockImplementation((line) => (printed.stdout += `${line}\n`)),
    vi.spyOn(console, 'error').mockImplementation((line) => (printed.stderr += `${line}\n`)),
    vi.spyOn(process.stdout, 'write').mockImplementation((text) => !!(printed.stdout += text)),
  ];
  for (const name of [...settingNames, ...Object.keys(settings)]) vi.stubEnv(name, settings[name]);
  try {
    await command(args);
    return { code: process.exitCode ?? 0, ...printed };
  } finally {
    process.exitCode = undefined;
    vi.unstubAllEnvs();
    for (const spy of spies) spy.mockRestore();
  }
}
