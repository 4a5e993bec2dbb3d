import { existsSync } from 'node:fs';
import type { Value } from '#config/showcase/settings-file.ts';
import { extensionOf, type File, type Folder, type Kind, kindOf } from './folder.ts';

/** A file in the folder, or an address: a link, or a file that the site has in public/. */
export type Source = File | { address: string; line: number; kind?: Kind };

export const isFile = (source?: Source): source is File => !!source && 'path' in source;

/** People leave off `https://`, and a mail program puts brackets around a link. */
export function asLink(typed: string) {
  const text = typed.replace(/^<(.*)>$/, '$1');
  const link = /^([\w-]+\.)+[a-z]{2,}\/|^www\./i.test(text) ? `https://${text}` : text;
  return /^https?:/i.test(link) ? link.replace(/^https?/i, 'https') : undefined;
}

export function linkIn(folder: Folder, { text, line }: Value) {
  const link = asLink(text);
  if (link && /^https:\/\/[^\s/]+\.\S+$/.test(link) && URL.canParse(link)) return link;
  return folder.report(line, `"${text}" is not a link. Paste the whole address, from https:// on.`);
}

export function sourceOf(folder: Folder, value: Value, wanted: Kind[]): Source | undefined {
  const { text, line } = value;
  if (asLink(text)) {
    if (wanted.every((kind) => kind === 'subtitles' || kind === 'text'))
      return folder.report(
        line,
        'a link cannot be read here. Drop the file into the folder, or list the link under "documents:".',
      );
    const address = linkIn(folder, value);
    return address ? { address, line, kind: kindOf(new URL(address).pathname) } : undefined;
  }
  const kind = kindOf(text);
  const isPublic = /^\/\w/.test(text) && !text.includes('..') && existsSync(`public${text}`);
  if (isPublic && kind && wanted.includes(kind)) return { address: text, line, kind };
  return folder.find(value, wanted);
}

/** Hosts know the right type for the usual ending of each format. */
const usualExtensions: Record<string, string> = { m4v: 'mp4', jpeg: 'jpg', jfif: 'jpg' };

export function addressFor(folder: Folder, source: Source) {
  if (!isFile(source)) return source.address;
  const extension = extensionOf(source.name);
  return folder.publish(source.stem, usualExtensions[extension] ?? extension, {
    path: source.path,
  });
}
