import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import { delimiter, dirname, join } from 'node:path';
import { chromium } from 'playwright';

/** Stops the browser itself from calling home during a test. */
export const browserArgs = [
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
  '--disable-quic',
];

const commands = ['google-chrome', 'google-chrome-stable', 'chromium', 'chromium-browser'];
const applications = [
  '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
  '/Applications/Chromium.app/Contents/MacOS/Chromium',
  String.raw`C:\Program Files\Google\Chrome\Application\chrome.exe`,
];

function installedBrowser() {
  const folders = process.env.PATH?.split(delimiter) ?? [];
  const onPath = commands.flatMap((command) => folders.map((folder) => join(folder, command)));
  return [...onPath, ...applications, chromium.executablePath()].find((path) => existsSync(path));
}

const run = (command: string, ...args: string[]) => spawnSync(command, args, { stdio: 'inherit' });

function downloadWithPlaywright() {
  const playwright = dirname(createRequire(import.meta.url).resolve('playwright/package.json'));
  run(process.execPath, join(playwright, 'cli.js'), 'install', '--no-shell', 'chromium');
  return installedBrowser();
}

function installFromDebian() {
  if (process.getuid?.() !== 0) return undefined;
  run('apt-get', 'update');
  run('apt-get', 'install', '--yes', '--no-install-recommends', 'chromium', 'fonts-liberation');
  return installedBrowser();
}

/** The path of a Chrome or Chromium, which is installed first if the machine has none. */
export async function findBrowser() {
  const chosen = process.env.CHROME_PATH;
  if (chosen && !existsSync(chosen)) throw new Error(`CHROME_PATH names no file: ${chosen}`);

  const found = chosen || (installedBrowser() ?? downloadWithPlaywright() ?? installFromDebian());
  if (found) return found;
  throw new Error('No browser found. Install Chrome or Chromium, or set CHROME_PATH to one.');
}
