import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { portSetting } from '#cli/local/listen.ts';
import { unquote } from '#config/yaml/as-typed.ts';
import { listShowcases } from '#config/showcase/list.ts';
import { addressOf, maxChurchNameLength, newName } from '#config/showcase/names.ts';
import { template } from './template.ts';

const usage = `Usage: npm run showcase -- <command>

  new "<church>"   Make a folder under showcases/, and print it and the page's address
    --free-sample  The page delivers the free edit that the church asked for
  list             Print each church and its address`;

const localSite = () => `http://127.0.0.1:${portSetting('PORT', 3000)}`;
const liveSite = () => process.env.VITE_SITE_URL?.trim().replace(/\/$/, '');

function create(typed: string, isFreeSample: boolean) {
  const church = unquote(typed.replaceAll(/[\s\p{Cc}]+/gu, ' ').trim()).trim();
  if (!church) throw new Error('Name the church: npm run showcase -- new "Grace Chapel"');
  if (church.length > maxChurchNameLength)
    throw new Error(`A church's name can have ${maxChurchNameLength} letters at most. Shorten it.`);
  const earlier = listShowcases().find((showcase) => showcase.church === church);

  const site = localSite();
  const name = newName(church);
  const folder = `showcases/${name}`;
  mkdirSync(folder, { recursive: true });
  writeFileSync(`${folder}/showcase.yaml`, template(church, isFreeSample));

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

function list() {
  const site = liveSite() || localSite();
  const lines = listShowcases().map(({ church, address }) => `${church}\n  ${site}${address}`);
  console.log(lines.join('\n') || 'There is no showcase in showcases/ yet.');
}

export async function showcaseCommand(args: string[]) {
  const { values, positionals } = parseArgs({
    args,
    allowPositionals: true,
    options: { 'free-sample': { type: 'boolean' }, help: { type: 'boolean', short: 'h' } },
  });
  const [command, ...words] = positionals;
  if (values.help || !command) return console.log(usage);
  // Without `--`, npm keeps a flag for itself and passes it on as a setting.
  const isFreeSample = values['free-sample'] ?? process.env.npm_config_free_sample === 'true';
  if (command === 'new') return create(words.join(' '), isFreeSample);
  if (command === 'list') return list();
  throw new Error(`There is no "${command}" command.\n\n${usage}`);
}
