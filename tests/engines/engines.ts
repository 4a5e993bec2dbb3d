// Playwright drives only its own builds of these two, and Debian has no geckodriver. Both take
// WebDriver's commands, though: WebKit over HTTP, and Firefox over its Marionette socket.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, writeFileSync } from 'node:fs';
import { connect } from 'node:net';
import { join } from 'node:path';
import { vi } from 'vitest';
import { installMissing } from '#tests/support/debian.ts';
import { freePort, launch } from '#tests/support/server.ts';

/** Each command's name in Marionette, with its method and path over HTTP. */
const commands = {
  Navigate: 'POST url',
  ExecuteAsyncScript: 'POST execute/async',
  PerformActions: 'POST actions',
  GetWindowHandles: 'GET window/handles',
  SwitchToWindow: 'POST window',
  SetWindowRect: 'POST window/rect',
};

export type Send = (command: keyof typeof commands, parameters?: object) => Promise<unknown>;

/** Every address but this machine's goes to the proxy, which refuses it. */
type Start = { home: string; proxyPort: number; atEnd: (stop: () => Promise<void>) => void };

const started = <Result>(ask: () => Promise<Result>) => vi.waitFor(ask, 120_000);

const timeouts = { script: 20_000 };

async function firefox({ home, proxyPort, atEnd }: Start): Promise<Send> {
  // Firefox plays MP4 only with FFmpeg's libraries, which the second package brings.
  installMissing('firefox-esr', 'gstreamer1.0-libav');
  const port = await freePort();
  const preferences = {
    'marionette.port': port,
    'network.proxy.type': 1,
    'network.proxy.http': '127.0.0.1',
    'network.proxy.http_port': proxyPort,
    'network.proxy.ssl': '127.0.0.1',
    'network.proxy.ssl_port': proxyPort,
    'network.proxy.failover_direct': false,
    'network.proxy.allow_bypass': false,
    'network.dns.forceResolve': '127.0.0.1',
    // Under automation Firefox would let any tab open and any film play.
    'dom.disable_open_during_load': true,
    'media.autoplay.default': 1,
  };
  const profile = join(home, 'profile');
  mkdirSync(profile);
  const lines = Object.entries(preferences).map(
    (pair) => `user_pref(${JSON.stringify(pair).slice(1, -1)});`,
  );
  writeFileSync(join(profile, 'user.js'), lines.join('\n'));
  const flags = ['--headless', '--marionette', '--profile', profile];
  const child = launch('firefox-esr', flags, home, { HOME: home, TZ: 'Europe/Helsinki' });
  atEnd(async () => void (await child.kill('SIGTERM')));

  const socket = await started(async () => {
    const opened = connect(port, '127.0.0.1');
    await once(opened, 'readable');
    return opened;
  });
  const chunks = socket[Symbol.asyncIterator]();
  /** A message is its length, a colon and JSON, and Firefox sends one only when asked. */
  async function receive() {
    for (let bytes = Buffer.alloc(0); ;) {
      bytes = Buffer.concat([bytes, (await chunks.next()).value]);
      const body = bytes.subarray(bytes.indexOf(':') + 1);
      if (body.length === parseInt(bytes.toString('ascii', 0, 12))) return JSON.parse(String(body));
    }
  }
  async function send(command: string, parameters = {}) {
    const message = JSON.stringify([0, 1, `WebDriver:${command}`, parameters]);
    socket.write(`${Buffer.byteLength(message)}:${message}`);
    const [, , error, result] = await receive();
    if (error) throw new Error(`${command}: ${error.message}`);
    return result && 'value' in result ? result.value : result;
  }
  await receive();
  await send('NewSession', { timeouts });
  return send;
}

async function webkit({ home, proxyPort, atEnd }: Start): Promise<Send> {
  installMissing('webkit2gtk-driver', 'xvfb', 'gstreamer1.0-libav', 'gstreamer1.0-plugins-good');
  const screen = spawn('Xvfb', [
    '-displayfd',
    '1',
    '-screen',
    '0',
    '1600x1200x24',
    '-nolisten',
    'tcp',
  ]);
  const [display] = await once(screen.stdout, 'data');
  const port = await freePort();
  const child = launch('WebKitWebDriver', [`--port=${port}`], home, {
    HOME: home,
    TZ: 'Europe/Helsinki',
    DISPLAY: `:${parseInt(display)}`,
    // Not WebDriver's own proxy settings: with those, the browser once crashed as it started.
    http_proxy: `http://127.0.0.1:${proxyPort}`,
    https_proxy: `http://127.0.0.1:${proxyPort}`,
    no_proxy: '127.0.0.1,localhost',
  });

  async function ask(method: string, path: string, parameters = {}) {
    const body = method === 'POST' ? JSON.stringify(parameters) : undefined;
    const response = await fetch(`http://127.0.0.1:${port}/${path}`, { method, body });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error} ${value.message}`);
    return value;
  }
  let session = '';
  atEnd(async () => {
    if (session) await ask('DELETE', session);
    screen.kill();
    await child.kill('SIGKILL');
  });

  await started(() => ask('GET', 'status'));
  const made = await ask('POST', 'session', { capabilities: { alwaysMatch: { timeouts } } });
  session = `session/${made.sessionId}`;
  return (command, parameters) => {
    const [method = '', path] = commands[command].split(' ');
    return ask(method, `${session}/${path}`, parameters);
  };
}

export const engines = { Firefox: firefox, WebKit: webkit };
