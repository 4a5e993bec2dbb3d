import { cpSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { freePort, inRepo, launch, remove, tempFolder } from '#tests/support/server.ts';
import { programs } from './programs.ts';
import { serve } from './serve.ts';

/** A site at Netlify. `cli` stands in for its command, which needs an account. */
export async function startNetlify() {
  const root = tempFolder();
  const site = join(root, 'site');
  const port = String(await freePort());
  mkdirSync(site);
  writeFileSync(join(root, 'netlify.toml'), '[build]\npublish = "site"\n');

  async function startHost() {
    const script = inRepo('tests/rehearsal/netlify-host.mjs');
    const child = launch(programs.currentNode, [script, root, port], programs.npm, { HOME: root });
    await child.printing(/Listening/);
    return child;
  }
  let host = await startHost();

  const uploads = await serve(async (request) => {
    await host.kill('SIGKILL');
    remove(site);
    cpSync(await request.text(), site, { recursive: true });
    host = await startHost();
    return new Response('Deployed');
  });

  return {
    url: `http://127.0.0.1:${port}`,
    site,
    cli: `case "$*" in
  --version) echo "netlify-cli/27.16.2 linux-x64 node-$(node --version)" ;;
  'deploy --prod --no-build --dir dist') node -e "await fetch('${uploads.url}', { method: 'POST', body: '$PWD/dist' })" --input-type=module ;;
  *) exit 1 ;;
esac`,
    async stop() {
      uploads.stop();
      await host.kill('SIGKILL');
      remove(root);
    },
  };
}
