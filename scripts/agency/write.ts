// Turns agency/ into the modules that the site imports and the files that it publishes.
import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { agencyFolder, hasAgency, isAgencyFile, readAgency } from '#config/agency/settings-file.ts';
import { type Folder, openFolder } from '#scripts/folders/folder.ts';
import { place } from '#scripts/media/cache.ts';
import { partsFolder, writePart } from './parts.ts';
import { isTermsFile, termsFrom } from './terms.ts';
import { writeWords } from './words.ts';

const address = '/brand';

/** Tells bootstrap.mjs that something could not be had this time, such as a thumbnail. */
const provisionalMark = `${partsFolder}/provisional`;

function stopOnErrors({ messages: { errors, notes } }: Folder) {
  for (const note of new Set(notes.splice(0))) console.error(note);
  if (errors.length === 0) return;
  console.error(`\n${[...new Set(errors)].join('\n')}\n`);
  process.exit(1);
}

export async function writeAgency() {
  const folder = openFolder(agencyFolder, address, isAgencyFile, hasAgency());
  const agency = (folder.settingsFile && readAgency(folder.settingsFile, folder.messages)) || {};
  const termsFile = folder.files.find(({ name }) => isTermsFile(name));
  const terms = termsFile && folder.textIn(termsFile);
  stopOnErrors(folder);

  writeWords(agency, Boolean(terms));
  writePart('terms', terms ? termsFrom(terms) : undefined);
  // These import the parts that have just been written.
  await (await import('./look.ts')).writeLook(folder, agency);
  await (await import('./media.ts')).writeMedia(folder, agency);
  stopOnErrors(folder);

  const unnamed = folder.files.filter((file) => file !== termsFile && !folder.named.has(file));
  for (const name of [...unnamed.map((file) => file.name), ...folder.unusable.keys()])
    console.error(
      /^terms\./i.test(name)
        ? `${agencyFolder}/${name} makes no page. Save your terms as plain text, in terms.md.`
        : `${agencyFolder}/${name} is not published, since agency.yaml does not name it.`,
    );

  rmSync(`public${address}`, { recursive: true, force: true });
  mkdirSync(`public${address}`);
  // Whatever else was named is in public/ already, and the build makes its copy.
  for (const [at, copy] of [...folder.published].filter(([at]) => at.startsWith(`${address}/`)))
    if ('path' in copy) place(copy.path, `public${at}`);
    else writeFileSync(`public${at}`, copy.text);

  if (folder.isProvisional) writeFileSync(provisionalMark, '');
  else rmSync(provisionalMark, { force: true });
}
