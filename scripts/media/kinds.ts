import { posix } from 'node:path';

const extensions = {
  video: ['mp4', 'm4v', 'mov', 'webm', 'mkv'],
  picture: [
    'jpg',
    'jpeg',
    'jfif',
    'png',
    'webp',
    'avif',
    'gif',
    'svg',
    'heic',
    'heif',
    'tif',
    'tiff',
  ],
  audio: ['mp3', 'm4a', 'aac', 'wav', 'ogg', 'flac'],
  subtitles: ['vtt', 'srt'],
  text: ['txt', 'md'],
  document: ['pdf', 'docx', 'doc', 'rtf', 'odt', 'pptx', 'xlsx', 'zip'],
};
export type Kind = keyof typeof extensions;
export const kinds = Object.keys(extensions) as Kind[];

export const extensionOf = (name: string) => posix.extname(name).slice(1).toLowerCase();
export const kindOf = (name: string) =>
  kinds.find((kind) => extensions[kind].includes(extensionOf(name)));
export const examplesOf = (wanted: Kind[]) =>
  wanted.map((kind) => `.${extensions[kind][0]}`).join(', ');

/** Cloudflare Pages refuses a larger file, and with it the whole site. */
export const maxFileBytes = 25 * 2 ** 20;
