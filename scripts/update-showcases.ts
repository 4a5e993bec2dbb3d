// Brings a built site's showcases up to date: those that are named, or else all that have changed.
// A faulty one keeps the page that it had.
import './production-mode.ts';
import { pageNames } from '#config/showcase/list.ts';
import { stampOf } from '#config/showcase/watch.ts';
import { loadRenderer, readRecord, writeRecord } from './site/record.ts';
import { loadSettings } from './site/settings.ts';
import { recordFolder, siteFolder } from './site/target.ts';

const asked = process.argv.slice(2).filter((word) => word !== '--preview');
const record = readRecord(recordFolder);
const names = pageNames();
const gone = Object.keys(record.showcases).filter((name) => !names.includes(name));
const changed = names
  .filter((name) => asked.length === 0 || asked.includes(name))
  .filter((name) => record.showcases[name]?.stamp !== stampOf(`showcases/${name}`));

if (gone.length + changed.length > 0) {
  loadSettings();
  // These take a second to load, which a start with nothing to do is spared.
  const [{ readShowcases }, { outputTo }, { render }] = await Promise.all([
    import('./showcases/read.ts'),
    import('./site/output.ts'),
    loadRenderer(recordFolder),
  ]);
  const output = outputTo(siteFolder, record, render);
  for (const name of gone) output.removeShowcase(name);
  const { showcases, errors } = await readShowcases('showcases', changed, { print: console.error });
  for (const showcase of showcases) await output.writeShowcase(showcase);
  output.writePageList();
  writeRecord(recordFolder, record);
  if (errors.length > 0) process.exitCode = 1;
}
