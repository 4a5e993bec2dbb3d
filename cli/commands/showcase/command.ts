import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { liveSite, localSite } from '#cli/site-address.ts';
import { withOwner } from '#cli/with-owner.ts';
import { unquote } from '#config/yaml/as-typed.ts';
import { listShowcases } from '#config/showcase/list.ts';
import { addressOf, maxChurchNameLength, newName } from '#config/showcase/names.ts';
import { leadId } from '#config/showcase/settings-file.ts';
import type { Thread } from '#server/leads/inbox.ts';
import { type Kind, template } from './template.ts';

const usage = `Usage: npm run showcase -- <command>

  new "<church>"   Make a folder under showcases/, and print it and the page's address
  new LEAD         The same for a lead's id: the page takes its church, and shows with it at the desk
    --free-sample  The page delivers the free edit that the church asked for
    --client       The page shows a paying church its work, to approve
    --lead LEAD    Tie a page that you name yourself to a lead
    --local        Find the lead in this machine's data although production is set up
  list             Print each church and its address`;

function create(typed: string, kind: Kind) {
  const church = unquote(typed.replaceAll(/[\s\p{Cc}]+/gu, ' ').trim()).trim();
  if (!church) throw new Error('Name the church: npm run showcase -- new "Grace Chapel"');
  if (church.length > maxChurchNameLength)
    throw new Error(`A church's name can have ${maxChurchNameLength} letters at most. Shorten it.`);
  const earlier = listShowcases().find((showcase) => showcase.church === church);

  const site = localSite();
  const name = newName(church);
  const folder = `showcases/${name}`;
  mkdirSync(folder, { recursive: true });
  writeFileSync(`${folder}/showcase.yaml`, template(church, kind));

  const lines = [
    `Folder:  ${folder}`,
    `Address: ${site}${addressOf(name)}`,
    liveSite() &&
      `Once published: ${liveSite()}${addressOf(name)}\nAdd ?preview to it for your own visits, which are then not counted.`,
    earlier && `${church} also has an earlier page, in showcases/${earlier.name}.`,
    "\nDrop the church's files into the folder, or paste links into its showcase.yaml.",
    existsSync('src/routes')
      ? 'The page shows while `npm start` runs, and follows the folder as you change it.'
      : "The page is built with the site, so move the folder into your checkout's showcases/.",
  ];
  console.log(lines.filter(Boolean).join('\n'));
}

/** A sample request gets a page that delivers it, and a client's lead gets a client's page. */
const createForLead = (id: string, typed: string, kind: Kind, local?: boolean) =>
  withOwner(local, async (owner) => {
    const { summary } = await owner.call<Thread>(`lead?${new URLSearchParams({ id })}`);
    const { form, ministry } = summary;
    if (!typed && !ministry)
      throw new Error(
        `That lead names no church. Name it: npm run showcase -- new "Grace Chapel" --lead ${id}`,
      );
    const client =
      kind.client || (!kind.freeSample && ['sermon', 'review', 'payment'].includes(form));
    const freeSample = kind.freeSample || (!client && form === 'free-sample');
    create(typed || ministry, { freeSample, client, lead: summary.id });
  });

function list() {
  const site = liveSite() || localSite();
  const lines = listShowcases().map(({ church, address }) => `${church}\n  ${site}${address}`);
  console.log(lines.join('\n') || 'There is no showcase in showcases/ yet.');
}

export async function showcaseCommand(args: string[]) {
  const flag = { type: 'boolean' } as const;
  const { values, positionals } = parseArgs({
    args,
    allowPositionals: true,
    options: {
      'free-sample': flag,
      client: flag,
      lead: { type: 'string' },
      local: flag,
      help: { ...flag, short: 'h' },
    },
  });
  const [command, ...words] = positionals;
  if (values.help || !command) return console.log(usage);
  if (command === 'new') {
    // Without `--`, npm keeps a flag for itself and passes it on as a setting.
    const freeSample = values['free-sample'] ?? process.env.npm_config_free_sample === 'true';
    const kind = { freeSample, client: values.client ?? process.env.npm_config_client === 'true' };
    const id = values.lead ?? words.find((word) => leadId.test(word));
    const church = words.filter((word) => word !== id).join(' ');
    return id ? createForLead(id, church, kind, values.local) : create(church, kind);
  }
  if (command === 'list') return list();
  throw new Error(`There is no "${command}" command.\n\n${usage}`);
}
