import { once } from 'node:events';
import type { AddressInfo, Server } from 'node:net';

/** The port that the setting `name` asks for. A malformed one throws, by name. */
export function portSetting(name: string, fallback: number) {
  const port = process.env[name]?.trim() || String(fallback);
  if (/^\d+$/.test(port) && Number(port) <= 65_535) return Number(port);
  throw new Error(`${name} must be a whole number from 0 to 65535.`);
}

/** Resolves to the address at which this machine reaches the server. */
export async function listen(server: Server, port: number, host: string, setting = 'PORT') {
  try {
    await once(server.listen(port, host), 'listening');
  } catch (error) {
    const { code = '' } = error as NodeJS.ErrnoException;
    const explanation = {
      EADDRINUSE: `Port ${port} is in use. Stop what is using it, or set ${setting} to another.`,
      EACCES: `You may not listen on port ${port}. Set ${setting} to 1024 or higher.`,
    }[code];
    throw new Error(explanation ?? `HOST (${host}) is not an address of this machine: ${code}.`, {
      cause: error,
    });
  }
  const bound = server.address() as AddressInfo;
  const name = ['0.0.0.0', '::'].includes(host) ? '127.0.0.1' : host;
  return {
    url: `http://${name.includes(':') ? `[${name}]` : name}:${bound.port}`,
    port: bound.port,
  };
}
