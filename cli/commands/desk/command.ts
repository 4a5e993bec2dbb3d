import { randomBytes } from 'node:crypto';
import { existsSync } from 'node:fs';
import { createServer } from 'node:http';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { getRequestListener } from '@hono/node-server';
import { nameOfSide } from '#cli/local/describe-side.ts';
import { ownerSettings, productionOwner } from '#cli/owner-client.ts';
import { listen, portSetting } from '#cli/local/listen.ts';
import { onStop } from '#cli/run-command.ts';
import { borrowedOwner } from './borrowed-owner.ts';
import { deskServer } from './server.ts';

const usage = `Usage: clerestory desk [--local] [--pages FOLDER]

Serves the owner's desk to this machine alone, on DESK_PORT (3200), and prints its address.
It works on production when VITE_SUPABASE_URL and OWNER_TOKEN are set.

  --local           Use this machine's embedded data, and no real service
  --pages FOLDER    Serve the desk's pages from here`;

export async function deskCommand(args: string[]) {
  const flag = { type: 'boolean' } as const;
  const { values } = parseArgs({
    args,
    options: { local: flag, pages: { type: 'string' }, help: { ...flag, short: 'h' } },
  });
  if (values.help) return console.log(usage);

  const folder =
    values.pages ?? fileURLToPath(new URL('../../../.generated/desk', import.meta.url));
  if (!existsSync(folder))
    throw new Error(`There is no desk in ${folder}. \`npm run desk\` builds and serves it.`);
  const wanted = portSetting('DESK_PORT', 3200);

  const chosen = ownerSettings(values);
  const owner = chosen.side === 'production' ? productionOwner(chosen) : borrowedOwner(chosen);
  const source = nameOfSide(chosen);

  const server = createServer();
  const { url, port } = await listen(server, wanted, '127.0.0.1', 'DESK_PORT');
  const key = randomBytes(24).toString('hex');
  server.on('request', getRequestListener(deskServer({ folder, key, port, owner, source }).fetch));
  onStop(async () => {
    server.close();
    await owner.close();
  });
  console.log(`The desk is open at ${url}/?key=${key}
That address works on this machine, until you stop the desk with Ctrl-C.`);
}
