import { readdirSync, statSync } from 'node:fs';
import { join, posix } from 'node:path';
import { closest } from 'fastest-levenshtein';
import { slug } from '#config/showcase/names.ts';
import { isSettingsFile, readText, type Value } from '#config/showcase/settings-file.ts';

const extensions = {
  video: ['mp4', 'm4v', 'webm'],
  picture: ['jpg', 'jpeg', 'jfif', 'png', 'webp', 'avif', 'gif', 'svg'],
  audio: ['mp3', 'm4a', 'aac', 'wav', 'ogg'],
  subtitles: ['vtt', 'srt'],
  text: ['txt', 'md'],
  document: ['pdf', 'docx', 'doc', 'rtf', 'odt', 'pptx', 'xlsx', 'zip'],
};
export type Kind = keyof typeof extensions;
const kinds = Object.keys(extensions) as Kind[];

export const extensionOf = (name: string) => posix.extname(name).slice(1).toLowerCase();
export const kindOf = (name: string) =>
  kinds.find((kind) => extensions[kind].includes(extensionOf(name)));
const examplesOf = (wanted: Kind[]) => wanted.map((kind) => `.${extensions[kind][0]}`).join(', ');

/** Cloudflare Pages refuses a larger file, and with it the whole site. */
const maxFileBytes = 25 * 2 ** 20;

/** What systems and editors leave in a folder without being asked. */
const junkFiles = /(^|\/)(\.|~\$|_|thumbs\.db$|desktop\.ini$|icon\r$)|(~|\.bak|\.tmp)$/i;

export type File = { name: string; path: string; stem: string; kind: Kind; bytes: number };

/** The same name, however a system stores its accents or an owner types it. */
export const normalizeName = (name: string) =>
  name.normalize('NFC').toLowerCase().replaceAll('’', "'").replaceAll(/\s+/g, ' ');

function remedyFor(extension: string) {
  if (/^(mov|avi|mkv|wmv|mpe?g)$/.test(extension))
    return `not every browser plays a .${extension} video. Export it as an .mp4 (H.264), or paste a link to it into showcase.yaml.`;
  if (/^(hei[cf]|tiff?|bmp|psd)$/.test(extension))
    return `not every browser shows a .${extension} picture. Export it as a .jpg or a .png.`;
  return `a page cannot hold this kind of file. Use one such as ${examplesOf(kinds)}, or take it out of the folder.`;
}

export type Folder = ReturnType<typeof openFolder>;

/** One showcase's files, what is wrong with them, and what is to be published. */
export function openFolder(root: string, name: string) {
  const path = posix.join(root, name);
  const errors: string[] = [];
  const notes: string[] = [];
  const published = new Map<string, { path: string } | { text: string }>();

  const all = readdirSync(path, { recursive: true, encoding: 'utf8' })
    .map((file) => file.replaceAll('\\', '/'))
    .filter((file) => !junkFiles.test(file))
    .filter((file) => statSync(join(path, file), { throwIfNoEntry: false })?.isFile())
    .toSorted(new Intl.Collator('en', { numeric: true }).compare);
  const settingsFiles = all.filter(isSettingsFile).map((file) => `${path}/${file}`);

  const refused: string[] = [];
  const files = all.flatMap((file): File[] => {
    if (isSettingsFile(file)) return [];
    const [kind, at] = [kindOf(file), `${path}/${file}`];
    const bytes = statSync(at).size;
    const size = `${Math.ceil((bytes / 2 ** 20) * 10) / 10} MiB`;
    const message =
      (bytes > maxFileBytes &&
        `this file is too large (${size}), since the static host takes 25 MiB at most. Put it on YouTube, Vimeo, Drive or Dropbox, take it out of the folder, and paste a link into showcase.yaml instead.`) ||
      (!kind && remedyFor(extensionOf(file))) ||
      (bytes === 0 && 'this file is empty. Copy it in again, or take it out of the folder.');
    if (kind && !message)
      return [{ name: file, path: at, stem: posix.parse(file).name.normalize(), kind, bytes }];
    errors.push(`${at}: ${message}`);
    refused.push(normalizeName(file));
    return [];
  });

  const report = (line: number, message: string) =>
    void errors.push(`${settingsFiles[0]}, line ${line}: ${message}`);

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
    if (found || refused.includes(typed)) return found;
    if (files.some((file) => normalizeName(file.name) === typed))
      return report(line, `"${text}" does not fit here. Use a file such as ${examplesOf(wanted)}.`);
    const names = fitting.map((file) => file.name);
    const hint = names.length > 0 ? `Did you mean "${closest(text, names)}"? If not, drop` : 'Drop';
    return report(line, `there is no file "${text}". ${hint} it into the folder, or paste a link.`);
  }

  /** Returns the file's address, which is plain ASCII so that no host or messenger mangles it. */
  function publish(stem: string, extension: string, source: { path: string } | { text: string }) {
    for (let count = 1; ; count += 1) {
      const address = `/showcases/${name}/${slug(stem) || 'file'}${count > 1 ? `-${count}` : ''}.${extension}`;
      const taken = published.get(address);
      if (taken && JSON.stringify(taken) !== JSON.stringify(source)) continue;
      published.set(address, source);
      return address;
    }
  }

  const textIn = (file: File) =>
    readText(file.path, (line, message) =>
      errors.push(`${file.path}, line ${line}: ${message}`),
    )?.trim();

  return {
    name,
    path,
    settingsFiles,
    files,
    errors,
    notes,
    published,
    report,
    find,
    publish,
    textIn,
  };
}
