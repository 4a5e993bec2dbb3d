import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import { delimiter, dirname, join } from 'node:path';
import { chromium } from 'playwright';

/** Keeps the browser and its pages on this machine: no other host resolves, by name or number. */
export const browserArgs = [
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
  '--disable-quic',
  '--no-proxy-server',
  '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE localhost, EXCLUDE 127.0.0.1',
];

const commands = ['google-chrome', 'google-chrome-stable', 'chromium', 'chromium-browser'];
const applications = [
  '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
  '/Applications/Chromium.app/Contents/MacOS/Chromium',
  String.raw`C:\Program Files\Google\Chrome\Application\chrome.exe`,
];

function installedBrowser(whole: boolean) {
  const folders = process.env.PATH?.split(delimiter) ?? [];
  // The shell is the same engine with no windows or toolbars, which cost every test a second.
  const names = whole ? commands : ['chromium-headless-shell', ...commands];
  const onPath = names.flatMap((name) => folders.map((folder) => join(folder, name)));
  return [...onPath, ...applications, chromium.executablePath()].find((path) => existsSync(path));
}

const run = (command: string, ...args: string[]) => spawnSync(command, args, { stdio: 'inherit' });

function downloadWithPlaywright() {
  const playwright = dirname(createRequire(import.meta.url).resolve('playwright/package.json'));
  run(process.execPath, join(playwright, 'cli.js'), 'install', '--no-shell', 'chromium');
}

function installFromDebian() {
  if (process.getuid?.() !== 0) return;
  run('apt-get', 'update');
  // One at a time, since not every release has the shell.
  for (const name of ['chromium', 'chromium-headless-shell', 'fonts-liberation']) {
    run('apt-get', 'install', '--yes', '--no-install-recommends', name);
  }
}

/**
 * The path of a Chrome or Chromium, which is installed first if the machine has none.
 * `whole` asks for the browser that visitors run.
 */
export async function findBrowser({ whole = false } = {}) {
  const chosen = process.env.CHROME_PATH;
  if (chosen && !existsSync(chosen)) throw new Error(`CHROME_PATH names no file: ${chosen}`);
  if (chosen) return chosen;

  for (const install of [undefined, downloadWithPlaywright, installFromDebian]) {
    install?.();
    const found = installedBrowser(whole);
    if (found) return found;
  }
  throw new Error('No browser found. Install Chrome or Chromium, or set CHROME_PATH to one.');
}
