import { existsSync } from 'node:fs';
import { asLink, isLink, notALink, type Value } from '#config/yaml/schema.ts';
import { type Kind, kindOf } from '#scripts/media/kinds.ts';
import { fullCopy, type Size, smallCopy } from '#scripts/media/pictures.ts';
import { webCopy } from '#scripts/media/recordings.ts';
import { scrubbedCopy } from '#scripts/media/scrub.ts';
import { isDropboxPage, thumbnailOf } from '#scripts/media/thumbnails.ts';
import type { File, Folder } from './folder.ts';

/** A link, or a file that the site has in public/. */
export type Address = { address: string; line: number; kind?: Kind };
export type Source = File | Address;

export const isFile = (source?: Source): source is File => !!source && 'path' in source;
export const isInPublic = ({ address }: Address) => address.startsWith('/');

export function sourceOf(folder: Folder, value: Value, wanted: Kind[]): Source | undefined {
  const { text, line } = value;
  const address = asLink(text);
  if (address) {
    if (wanted.includes('subtitles') && !wanted.includes('document'))
      return folder.report(line, 'a link cannot be read here. Drop the file into the folder.');
    if (!isLink(text)) return folder.report(line, notALink(text));
    return { address, line, kind: kindOf(new URL(address).pathname) };
  }
  const kind = kindOf(text);
  const isPublic = /^\/\w/.test(text) && !text.includes('..') && existsSync(`public${text}`);
  if (isPublic && kind && wanted.includes(kind)) return { address: text, line, kind };
  return folder.find(value, wanted);
}

function copyOf({ path, name, kind, recording }: File) {
  if (recording) return webCopy(recording, name);
  return kind === 'picture' ? fullCopy(path) : scrubbedCopy(path);
}

/** The address at which a visitor gets the whole of it. A file is published as its web copy. */
export async function addressFor(folder: Folder, source: Source) {
  if (isFile(source)) {
    const path = await folder.from(source, () => copyOf(source));
    return path ? folder.publish(source.stem, { path }) : '';
  }
  const { address, kind } = source;
  if (isInPublic(source) && kind) {
    const file = { path: `public${address}`, kind };
    const path = await folder.from(file, () => scrubbedCopy(file.path));
    if (path) folder.published.set(address, { path });
  }
  return address;
}

/** Publishes a small copy of the picture at `path`. */
export async function smallAddress(folder: Folder, path: string, stem: string, size: Size) {
  const copy = await folder.from({ path, kind: 'picture' }, () => smallCopy(path, size));
  return copy && folder.publish(`small-${stem}`, { path: copy });
}

/** The picture of a link, from its own site. If that fails, the owner is told. */
export async function fetchedPicture(folder: Folder, link: Address, size: Size) {
  const path = await thumbnailOf(link.address).catch(({ message }: Error) => {
    folder.isProvisional = true;
    folder.note(
      link.line,
      `this link's picture could not be fetched (${message}), so stained glass stands in. Check that anyone can open the link, and build again when you are online.`,
    );
    return undefined;
  });
  return path && smallAddress(folder, path, 'linked', size);
}

/** The address at which a page shows a picture. Undefined if it could not be had. */
export async function pictureFor(folder: Folder, source: Source, size: Size) {
  if (isFile(source)) return smallAddress(folder, source.path, source.stem, size);
  if (source.kind !== 'picture')
    return folder.report(
      source.line,
      'this link leads to a page, not straight to a picture. Save the picture, drop it into the folder, and write its name here.',
    );
  return !isInPublic(source) && isDropboxPage(source.address)
    ? fetchedPicture(folder, source, size)
    : addressFor(folder, source);
}
