import { readdirSync, statSync } from 'node:fs';
import { join, posix } from 'node:path';
import { closest } from 'fastest-levenshtein';
import { atLine, type Messages } from '#config/messages.ts';
import { slug } from '#config/showcase/names.ts';
import { readText } from '#config/text-file.ts';
import type { Value } from '#config/yaml/schema.ts';
import { examplesOf, extensionOf, type Kind, kindOf, kinds } from '#scripts/media/kinds.ts';
import type { Recording } from '#scripts/media/recordings.ts';

/** What systems and editors leave in a folder without being asked. */
const junkFiles = /(^|\/)(\.|~\$|_|thumbs\.db$|desktop\.ini$|icon\r$)|(~|\.bak|\.tmp)$/i;

export type File = {
  name: string;
  path: string;
  stem: string;
  kind: Kind;
  bytes: number;
  /** These two are set by `admit`. */
  recording?: Recording;
  isLeftOut?: boolean;
};

/** A copy from the media cache, or a text. An owner's own file is never published. */
export type Published = { path: string } | { text: string };

/** The same name, however a system stores its accents or an owner types it. */
export const normalizeName = (name: string) =>
  name.normalize('NFC').toLowerCase().replaceAll('’', "'").replaceAll(/\s+/g, ' ');

function remedyFor(extension: string) {
  if (/^(avi|wmv|mpe?g|mts|mxf)$/.test(extension))
    return `a .${extension} video cannot be read. Export it as an .mp4 or a .mov, or paste a link to it.`;
  if (/^(bmp|psd|dng|cr\d|nef|arw)$/.test(extension))
    return `a .${extension} picture cannot be read. Export it as a .jpg or a .png.`;
  return `a page cannot hold this kind of file. Use one such as ${examplesOf(kinds)}, or take it out of the folder.`;
}

export type Folder = ReturnType<typeof openFolder>;

/** An owner's folder: its files, what is wrong with them, and what goes under `address`. */
export function openFolder(
  path: string,
  address: string,
  isSettingsFile: (name: string) => boolean,
  exists = true,
) {
  const messages: Messages = { errors: [], notes: [] };
  const published = new Map<string, Published>();
  /** The files that the settings have named. */
  const named = new Set<File>();

  const all = (exists ? readdirSync(path, { recursive: true, encoding: 'utf8' }) : [])
    .map((file) => file.replaceAll('\\', '/'))
    .filter((file) => !junkFiles.test(file))
    .filter((file) => statSync(join(path, file), { throwIfNoEntry: false })?.isFile())
    .toSorted(new Intl.Collator('en', { numeric: true }).compare);
  const settingsFiles = all.filter(isSettingsFile).map((file) => `${path}/${file}`);

  /** Why each file that cannot be used cannot. */
  const unusable = new Map<string, string>();
  const files = all.flatMap((file): File[] => {
    if (isSettingsFile(file)) return [];
    const [kind, at] = [kindOf(file), `${path}/${file}`];
    const bytes = statSync(at).size;
    if (kind && bytes > 0)
      return [{ name: file, path: at, stem: posix.parse(file).name.normalize(), kind, bytes }];
    const isEmpty = 'this file is empty. Copy it in again, or take it out of the folder.';
    unusable.set(normalizeName(file), `${at}: ${kind ? isEmpty : remedyFor(extensionOf(file))}`);
    return [];
  });

  const fail = (message: string) => void messages.errors.push(message);
  const atSettingsLine = (line: number, message: string) =>
    atLine(settingsFiles[0] ?? path, line, message);
  const report = (line: number, message: string) => fail(atSettingsLine(line, message));
  const [first, second] = settingsFiles;
  if (second) fail(`${second}: there is also ${first}. Keep one of them.`);

  /** Windows hides a name's ending, and "Copy as path" gives all the folders above it. */
  function find({ text, line }: Value, wanted: Kind[]) {
    const typed = normalizeName(text.replaceAll('\\', '/'));
    const fitting = files.filter(({ kind }) => wanted.includes(kind));
    const ways = [
      (file: File) => file.name === text,
      (file: File) => normalizeName(file.name) === typed,
      (file: File) => typed.endsWith(`/${normalizeName(file.name)}`),
      (file: File) => [posix.basename(file.name), file.stem].map(normalizeName).includes(typed),
    ];
    const [found, other] = ways.map((way) => fitting.filter(way)).find((some) => some[0]) ?? [];
    if (found && other)
      return report(line, `"${text}" could be "${found.name}" or "${other.name}". Write which.`);
    if (found) {
      named.add(found);
      return found;
    }
    if (unusable.has(typed)) return fail(unusable.get(typed) ?? '');
    if (files.some((file) => normalizeName(file.name) === typed))
      return report(line, `"${text}" does not fit here. Use a file such as ${examplesOf(wanted)}.`);
    const names = fitting.map((file) => file.name);
    const hint = names.length > 0 ? `Did you mean "${closest(text, names)}"? If not, drop` : 'Drop';
    return report(
      line,
      `there is no file "${text}". ${hint} it into the folder${wanted.includes('video') ? ', or paste a link' : ''}.`,
    );
  }

  /** Returns the file's address, which is plain ASCII so that no host or messenger mangles it. */
  function publish(
    stem: string,
    source: Published,
    extension = 'path' in source ? extensionOf(source.path) : 'txt',
  ) {
    for (let count = 1; ; count += 1) {
      const at = `${address}/${slug(stem) || 'file'}${count > 1 ? `-${count}` : ''}.${extension}`;
      const taken = published.get(at);
      if (taken && JSON.stringify(taken) !== JSON.stringify(source)) continue;
      published.set(at, source);
      return at;
    }
  }

  /** What `make` gives for a file. If it fails, the owner is told which file and why. */
  async function from<Made>(file: Pick<File, 'path' | 'kind'>, make: () => Promise<Made>) {
    try {
      return await make();
    } catch (error) {
      const { code, message } = error as NodeJS.ErrnoException;
      const [cause] = message.split('\n');
      const remedy =
        code === 'ENOSPC'
          ? 'Free some disk space.'
          : `Export it again, in a format such as ${examplesOf([file.kind])}.`;
      return fail(`${file.path}: this ${file.kind} cannot be read (${cause}). ${remedy}`);
    }
  }

  return {
    path,
    settingsFile: first,
    files,
    named,
    unusable,
    messages,
    published,
    /** Something could not be had this time, such as a thumbnail, so the next build tries again. */
    isProvisional: false,
    report,
    note: (line: number, message: string) => messages.notes.push(atSettingsLine(line, message)),
    find,
    publish,
    from,
    textIn: (file: File) => readText(file.path, messages)?.trim(),
  };
}
