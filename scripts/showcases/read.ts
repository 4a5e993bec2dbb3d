import type { Messages } from '#config/messages.ts';
import { folderNames } from '#config/showcase/list.ts';
import { addressOf, newName, sampleNames, secretOf } from '#config/showcase/names.ts';
import { isSettingsFile, readSettings } from '#config/showcase/settings-file.ts';
import { stampOf } from '#config/showcase/watch.ts';
import { admit } from '#scripts/folders/admit.ts';
import { type Folder, openFolder } from '#scripts/folders/folder.ts';
import { contentOf } from './content.ts';
import { describePlacements } from './placements.ts';
import { sortFiles } from './sorting.ts';

export type BuiltShowcase = Awaited<ReturnType<typeof readShowcases>>['showcases'][number];

/** The quick half of reading a folder, which finds nearly all of its mistakes. */
async function survey(root: string, name: string) {
  const stamp = stampOf(`${root}/${name}`);
  const folder = openFolder(`${root}/${name}`, `/showcases/${name}`, isSettingsFile);
  const { settingsFile, messages } = folder;
  const settings = settingsFile ? readSettings(settingsFile, messages) : undefined;
  const better = () => newName(settings?.church ?? name);
  const secret = secretOf(name);
  const twin = secret && folderNames(root).find((one) => one < name && secretOf(one) === secret);
  if (!settingsFile) {
    messages.errors.push(
      `${folder.path}: this folder has no showcase.yaml. Make one with \`npm run showcase -- new "<church>"\`, and move these files into it.`,
    );
  } else if (!sampleNames.includes(name) && !secret) {
    messages.errors.push(
      `${folder.path}: a folder's name is its page's address, so it needs plain small letters and an ending that cannot be guessed. Rename it to ${better()}`,
    );
  } else if (twin) {
    messages.notes.push(
      `${folder.path}: ${twin} has the same ending, so each church could guess the other's address. Rename it to ${better()}`,
    );
  }
  messages.errors.push(...folder.unusable.values());
  await admit(folder, folder.files);
  return { name, stamp, folder, settings, sorted: settings && sortFiles(folder, settings) };
}

type Options = {
  /** Gets each message as soon as it is known, and the list of where each folder's files went. */
  print?: (text: string) => void;
  /** Encodes nothing once any folder is known to have a mistake. */
  stopsEarly?: boolean;
};

/** A folder with a mistake is left out of `showcases`, and the others are not held back by it. */
export async function readShowcases(
  root = 'showcases',
  names = folderNames(root),
  { print = () => {}, stopsEarly }: Options = {},
) {
  const all: Messages = { errors: [], notes: [] };
  /** Passes on a folder's new messages, and says whether it is free of errors. */
  function isSound({ messages }: Folder) {
    for (const kind of ['notes', 'errors'] as const) {
      const fresh = [...new Set(messages[kind])].filter((text) => !all[kind].includes(text));
      all[kind].push(...fresh);
      for (const text of fresh) print(text);
    }
    return messages.errors.length === 0;
  }

  const surveyed = [];
  for (const name of names) {
    const one = await survey(root, name);
    if (isSound(one.folder)) surveyed.push(one);
  }

  const showcases = [];
  for (const { name, stamp, folder, settings, sorted } of surveyed) {
    if (!settings || !sorted || (stopsEarly && all.errors.length > 0)) continue;
    const content = await contentOf(name, folder, settings, sorted);
    if (!isSound(folder)) continue;
    if (content.purpose) print(describePlacements(folder, sorted, content));
    // The page's HTML holds this too. The file is for a visitor who comes by a link within the site.
    folder.published.set(`/showcases/${name}/showcase.json`, { text: JSON.stringify(content) });
    showcases.push({
      name,
      address: addressOf(name),
      content,
      files: folder.published,
      /** The state of the folder that this is the last word on. */
      stamp: folder.isProvisional ? undefined : stamp,
    });
  }
  return { showcases, ...all };
}
