// Gives every file of a folder its place on the page. What showcase.yaml says comes first, and the
// other files go by their kind, their shape and their name.
import { posix } from 'node:path';
import type { Piece, Settings } from '#config/showcase/settings-file.ts';
import { asLink, type Value } from '#config/yaml/schema.ts';
import { type Placed, withNamedFiles } from '#scripts/folders/clips.ts';
import { type File, type Folder, normalizeName } from '#scripts/folders/folder.ts';
import { isFile, type Source, sourceOf } from '#scripts/folders/sources.ts';
import { subtitlesStem } from '#scripts/folders/subtitles.ts';
import { extensionOf, type Kind, kindOf } from '#scripts/media/kinds.ts';

const kindsIn = {
  thumbnails: ['picture'],
  shorts: ['video', 'picture'],
  pictures: ['picture'],
  announcements: ['picture', 'video'],
  reminders: ['video', 'picture'],
  podcast: ['audio'],
  documents: ['document', 'text', 'subtitles'],
} satisfies Record<string, Kind[]>;

export type ListName = keyof typeof kindsIn;
export type Sorted = ReturnType<typeof sortFiles>;

function listFor({ kind, name }: File): ListName {
  if (kind === 'audio') return 'podcast';
  if (kind !== 'video' && kind !== 'picture') return 'documents';
  if (/reminder/i.test(name)) return 'reminders';
  if (/announcement/i.test(name)) return 'announcements';
  return kind === 'video' ? 'shorts' : 'pictures';
}

export const isWide = ({ recording }: File) =>
  !!recording?.picture && recording.picture.width > recording.picture.height;

/** "Short" is also a word in titles, so it counts only where it stands apart or is numbered. */
const isMarkedShort = ({ name }: File) =>
  /(\b|_)((clips?|reels?|shorts)(\b|[_\d])|short(\/|[\s_#-]*\d))/i.test(name) ||
  /(^|[/([_-]|[\d–-]\s)short\s*[.)\]_–-]/i.test(name);

const isBeside = (file: File, { source }: Placed) =>
  posix.dirname(file.name) === (isFile(source) ? posix.dirname(source.name) : '.');

const stemOf = ({ source }: Placed) => (isFile(source) ? normalizeName(source.stem) : undefined);

export function sortFiles(folder: Folder, settings: Settings) {
  const loose = new Set(folder.files);
  const claim = <Found extends Source | undefined>(source: Found) => {
    if (isFile(source)) loose.delete(source);
    return source;
  };
  const named = (value: Value | undefined, kinds: Kind[]) =>
    value && claim(sourceOf(folder, value, kinds));
  const looseOf = (kind: Kind) => [...loose].filter((file) => file.kind === kind);
  const take = (kind: Kind, fits: (stem: string, file: File) => boolean) =>
    claim(looseOf(kind).find((file) => fits(normalizeName(file.stem), file)));
  const partnerOf = (piece: Placed, kind: Kind) =>
    take(kind, (stem, file) => stem === stemOf(piece) && isBeside(file, piece));

  function place(typed: Piece, source: Source | undefined): Placed[] {
    if (!source) return [];
    const piece = withNamedFiles(folder, typed, source);
    for (const file of [piece.poster, ...piece.subtitles]) claim(file);
    return [piece];
  }

  function longestWideVideo() {
    const seconds = (file: File) => file.recording?.seconds ?? 0;
    const sermons = looseOf('video').filter(
      (file) => isWide(file) && !isMarkedShort(file) && listFor(file) === 'shorts',
    );
    return claim(sermons.toSorted((one, other) => seconds(other) - seconds(one))[0]);
  }

  const { sermon: typedSermon = {} } = settings;
  const placed = new Map(
    (Object.keys(kindsIn) as ListName[]).map((list) => {
      const pieces = (list === 'thumbnails' ? typedSermon[list] : settings[list]) ?? [];
      return [list, pieces.flatMap((typed) => place(typed, named(typed.file, kindsIn[list])))];
    }),
  );
  const [sermon] = place(
    typedSermon,
    typedSermon.file ? named(typedSermon.file, ['video']) : longestWideVideo(),
  );
  const church = normalizeName(settings.church);
  const picture =
    named(settings.picture, ['picture']) ??
    take('picture', (stem) => stem === 'church' || stem === church) ??
    take('picture', (stem) => /(\b|_)logo(\b|_)/.test(stem));

  const titled = typedSermon.title && normalizeName(typedSermon.title);
  const sermonNames = ['sermon', sermon && stemOf(sermon), titled].flatMap((name) => name ?? []);
  /** A file that is named like the sermon is another piece's if it lies beside that one. */
  const isSermons = (stem: string, file: File) =>
    sermonNames.includes(stem) &&
    !folder.files.some(
      (other) =>
        other !== sermon?.source &&
        other.kind === 'video' &&
        !other.isLeftOut &&
        normalizeName(other.stem) === stem &&
        posix.dirname(other.name) === posix.dirname(file.name),
    ) &&
    (!/^\d+$/.test(stem) || (!!sermon && isBeside(file, sermon)));

  /** After "transcript:" an owner may write a file's name, or the whole text. */
  function findTranscript(typed?: Value) {
    if (!typed) {
      return (
        take('text', (stem) => /transcri/.test(stem)) ??
        take(
          'document',
          (stem, { name }) => /transcri/.test(stem) && extensionOf(name) === 'docx',
        ) ??
        take('text', isSermons)
      );
    }
    const { text, line } = typed;
    const isName = !text.includes('\n') && (kindOf(text) ?? asLink(text));
    if (!isName) return take('text', (stem) => stem === normalizeName(text)) ?? text;
    if (!asLink(text))
      return claim(folder.find(typed, extensionOf(text) === 'docx' ? ['document'] : ['text']));
    const remedy = 'Drop the file into the folder, or list the link under "documents:".';
    return folder.report(line, `a link cannot be read here. ${remedy}`);
  }

  const transcript = findTranscript(typedSermon.transcript);
  if (sermon && !typedSermon.poster) {
    // A thumbnail is also something to download, and so is a picture that has the sermon's title.
    sermon.poster =
      take(
        'picture',
        (stem, file) => isSermons(stem, file) && [stemOf(sermon), 'sermon'].includes(stem),
      ) ??
      looseOf('picture').find(({ name }) => /thumbnail/i.test(name)) ??
      looseOf('picture').find((file) => isSermons(normalizeName(file.stem), file));
  }

  const others = () => [...placed.values()].flat();
  const addLoose = (...kinds: Kind[]) => {
    for (const file of [...loose].filter(({ kind }) => kinds.includes(kind)))
      placed.get(listFor(file))?.push(...place({}, claim(file)));
  };

  /** The video with the longest name that the file's name starts with, or else the sermon. */
  function ownerOf(file: File, clips: Placed[]) {
    const stem = subtitlesStem(file);
    const startsWith = (name = '/') =>
      stem.startsWith(name) && !/^[\p{L}\d]/u.test(stem.slice(name.length));
    const [nearest] = [
      ...clips.filter((clip) => isBeside(file, clip)).map((clip) => ({ clip, name: stemOf(clip) })),
      ...sermonNames.map((name) => ({ clip: sermon, name })),
    ]
      .filter(({ name }) => startsWith(name))
      .toSorted((one, other) => (other.name?.length ?? 0) - (one.name?.length ?? 0));
    return nearest ? nearest.clip : sermon;
  }

  const isOnPage = ({ source }: Placed) => !isFile(source) || !source.isLeftOut;

  addLoose('video');
  const clips = others().filter((piece) => piece.source.kind === 'video' && isOnPage(piece));
  for (const clip of clips.filter(({ typed }) => !typed.poster))
    clip.poster ??= partnerOf(clip, 'picture');
  for (const file of looseOf('subtitles')) {
    const owner = ownerOf(file, clips);
    if (owner && isOnPage(owner)) owner.subtitles.push(claim(file));
  }
  addLoose('picture', 'audio', 'document');
  for (const piece of others().filter(({ typed }) => !typed.caption))
    piece.captionFile = partnerOf(piece, 'text');
  addLoose('text', 'subtitles');

  return {
    picture,
    sermon: sermon && isOnPage(sermon) ? sermon : undefined,
    sermonNames,
    transcript,
    placed: new Map([...placed].map(([list, pieces]) => [list, pieces.filter(isOnPage)])),
  };
}
