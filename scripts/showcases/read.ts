import { folderNames } from '#config/showcase/list.ts';
import { addressOf, newName, sampleNames, secretOf } from '#config/showcase/names.ts';
import { readSettings } from '#config/showcase/settings-file.ts';
import { contentOf } from './content.ts';
import { openFolder } from './folder.ts';

export type BuiltShowcase = Awaited<ReturnType<typeof readShowcases>>['showcases'][number];

async function readFolder(root: string, name: string) {
  const folder = openFolder(root, name);
  const [file, second] = folder.settingsFiles;
  const settings = file ? readSettings(file, folder.report) : undefined;
  if (second) folder.errors.push(`${second}: there is also ${file}. Keep one of them.`);
  if (!file) {
    folder.errors.push(
      `${folder.path}: this folder has no showcase.yaml. Make one with \`npm run showcase -- new "<church>"\`, and move these files into it.`,
    );
  } else if (!sampleNames.includes(name) && !secretOf(name)) {
    const better = newName(settings?.page.church?.text ?? name);
    folder.errors.push(
      `${folder.path}: a folder's name is its page's address, so it needs plain small letters and an ending that cannot be guessed. Rename it to ${better}`,
    );
  }
  return { folder, content: settings && (await contentOf(folder, settings)) };
}

/** Reads the folders. `errors` must stop a build; `notes` are warnings. */
export async function readShowcases(root = 'showcases', names = folderNames(root)) {
  const showcases = [];
  const errors: string[] = [];
  const notes: string[] = [];
  const secrets = new Map<string | undefined, string>();
  for (const name of names) {
    const { folder, content } = await readFolder(root, name);
    errors.push(...new Set(folder.errors));
    notes.push(...folder.notes);
    if (!content || folder.errors.length > 0) continue;

    const twin = secretOf(name) && secrets.get(secretOf(name));
    if (twin) {
      notes.push(
        `${folder.path}: ${twin} has the same ending, so each church could guess the other's address. Rename it to ${newName(content.church)}`,
      );
    }
    secrets.set(secretOf(name), name);
    // The page's HTML holds this too. The file is for a visitor who comes by a link within the site.
    folder.published.set(`/showcases/${name}/showcase.json`, { text: JSON.stringify(content) });
    showcases.push({ name, address: addressOf(name), content, files: folder.published });
  }
  return { showcases, errors, notes };
}
