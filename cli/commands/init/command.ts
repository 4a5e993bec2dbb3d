import { constants, copyFileSync, mkdirSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { agencyFile, agencyFolder } from '#config/agency/settings-file.ts';

const usage = `Usage: npx clerestory init

Makes agency/agency.yaml, in which you set your name, logo, price and the rest.
A file that is there already is left as it is.`;

export async function initCommand(args: string[]) {
  const { values } = parseArgs({ args, options: { help: { type: 'boolean', short: 'h' } } });
  if (values.help) return console.log(usage);
  const existing = agencyFile();
  if (existing) return console.log(`${existing} is there already. Nothing was changed.`);

  const file = `${agencyFolder}/agency.yaml`;
  mkdirSync(agencyFolder, { recursive: true });
  copyFileSync(new URL('agency.yaml', import.meta.url), file, constants.COPYFILE_EXCL);
  console.log(`Made ${file}. Open it in a text editor, fill it in, and run \`npm start\`.`);
}
