import { existsSync } from 'node:fs';
import { buildIfStale, isCheckout, isInCheckout } from './rebuild.ts';
import { runCommand } from './run-command.ts';

const usage = `Usage: clerestory <command> [--help]

  init      Make agency/, the folder that makes the site yours
  serve     Serve the site and its back end
  leads     List, show, mark, export, resend and erase leads
  desk      Open the owner's desk in a browser
  calls     List, move and cancel calls
  hours     Show and set when calls can be booked
  showcase  Make a church's own page, or list those made
  doctor    Say what stands between this checkout and going live
  deploy    Set up Stripe and Supabase, and take the site live
  publish   Build and upload the site alone
  backup    Save everything that is stored in one file
  restore   Put a backup into an empty database`;

const commands = new Map<string, (args: string[]) => Promise<void>>([
  ['init', async (args) => (await import('./commands/init/command.ts')).initCommand(args)],
  ['serve', async (args) => (await import('./commands/serve/command.ts')).serveCommand(args)],
  ['leads', async (args) => (await import('./commands/leads/command.ts')).leadsCommand(args)],
  ['desk', async (args) => (await import('./commands/desk/command.ts')).deskCommand(args)],
  ['calls', async (args) => (await import('./commands/calls/command.ts')).callsCommand(args)],
  ['hours', async (args) => (await import('./commands/hours/command.ts')).hoursCommand(args)],
  [
    'showcase',
    async (args) => (await import('./commands/showcase/command.ts')).showcaseCommand(args),
  ],
  ['doctor', async (args) => (await import('./commands/doctor/command.ts')).doctorCommand(args)],
  ['deploy', async (args) => (await import('./commands/deploy/command.ts')).deployCommand(args)],
  ['publish', async (args) => (await import('./commands/publish/command.ts')).publishCommand(args)],
  ['backup', async (args) => (await import('./commands/backup/command.ts')).backupCommand(args)],
  ['restore', async (args) => (await import('./commands/backup/command.ts')).restoreCommand(args)],
]);

/**
 * The commands import the agency's name and price, so those are generated first. A mistake in
 * agency/ stops only what would publish it: it must not keep the owner from their leads.
 */
async function readAgency(name: string) {
  const wasRead = () =>
    existsSync(new URL('../supabase/functions/_shared/domain/agency.gen.ts', import.meta.url));
  if (!isCheckout || name === 'init' || (wasRead() && !isInCheckout())) return;
  if (await buildIfStale(name === 'desk' ? 'desk' : 'generate')) return;
  const publishes =
    ['doctor', 'deploy', 'publish'].includes(name) || process.env.npm_lifecycle_event === 'start';
  if (publishes || !wasRead()) throw new Error('Nothing was changed.');
}

const [name = '--help', ...args] = process.argv.slice(2);

await runCommand(async () => {
  if (['--help', '-h', 'help'].includes(name)) return console.log(usage);
  const command = commands.get(name);
  if (!command)
    throw new Error(`There is no "${name}" command. Try: ${[...commands.keys()].join(', ')}.`);
  await readAgency(name);
  await command(args);
});
