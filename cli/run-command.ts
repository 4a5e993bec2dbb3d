import { loadEnvFile } from '#config/env-file.ts';

const parent = process.ppid;

/** The environment without the settings of `.env`, for a program that reads that file itself. */
export const shellSettings = { ...process.env };

/** Runs a command with the settings of `.env`. A failure is one line; DEBUG=1 adds its stack. */
export async function runCommand(command: () => Promise<void>) {
  // A closed pipe is no failure: in `npm run leads | head`, the reader has seen enough.
  process.stdout.on('error', (error: NodeJS.ErrnoException) => {
    if (error.code !== 'EPIPE') throw error;
  });
  try {
    loadEnvFile();
    await command();
  } catch (error) {
    console.error(error instanceof Error && process.env.DEBUG !== '1' ? error.message : error);
    process.exit(1);
  }
}

/** Runs `cleanUp` once and exits, however the process is asked to stop. */
export function onStop(cleanUp: () => Promise<void>) {
  // Ctrl-C arrives twice under npm: from the terminal, and passed on by npm.
  let stopping: Promise<void> | undefined;
  const stop = () => void (stopping ??= cleanUp().finally(() => process.exit()));
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, stop);

  // A signal sent to npm alone ends npm and its shell, and would leave this process behind.
  if (process.env.npm_lifecycle_event)
    setInterval(() => process.ppid !== parent && stop(), 250).unref();
}
