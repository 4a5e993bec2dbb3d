// Gives every file of a folder its place on the page. What showcase.yaml says comes first, and the
// other files go by their kind, their shape and their name.
import { lists } from '#config/showcase/keys.ts';
import type { ListName, Piece, Settings, Value } from '#config/showcase/settings-file.ts';
import { type File, type Folder, type Kind, kindOf, normalizeName } from './folder.ts';
import { asLink, isFile, type Source, sourceOf } from './sources.ts';
import type { VideoFacts } from './videos.ts';
import { windowNamed } from './windows.ts';

export type Placed = {
  source: Source;
  typed: Piece;
  poster?: Source;
  captionFile?: File;
  subtitles: Source[];
};

const kindsIn: Record<ListName, Kind[]> = {
  thumbnails: ['picture'],
  shorts: ['video', 'picture'],
  pictures: ['picture'],
  announcements: ['picture', 'video'],
  reminders: ['video', 'picture'],
  podcast: ['audio'],
  documents: ['document', 'text', 'subtitles'],
};

function listFor({ kind, name }: File): ListName {
  if (kind === 'audio') return 'podcast';
  if (kind !== 'video' && kind !== 'picture') return 'documents';
  if (/reminder/i.test(name)) return 'reminders';
  if (/announcement/i.test(name)) return 'announcements';
  return kind === 'video' ? 'shorts' : 'pictures';
}

export function sortFiles(folder: Folder, settings: Settings, videos: Map<File, VideoFacts>) {
  const loose = new Set(folder.files);
  const claim = <Found extends Source | undefined>(source: Found) => {
    if (isFile(source)) loose.delete(source);
    return source;
  };
  const named = (value: Piece['file'], kinds: Kind[]) =>
    value && claim(sourceOf(folder, value, kinds));
  const looseOf = (kind: Kind) => [...loose].filter((file) => file.kind === kind);
  const take = (kind: Kind, fits: (stem: string) => boolean) =>
    claim(looseOf(kind).find(({ stem }) => fits(normalizeName(stem))));

  function place(typed: Piece, source: Source | undefined): Placed[] {
    const subtitles = named(typed.subtitles, ['subtitles']);
    const isWindow = typed.poster && windowNamed(typed.poster, 'tall');
    const poster = isWindow ? undefined : named(typed.poster, ['picture']);
    return source ? [{ source, typed, poster, subtitles: subtitles ? [subtitles] : [] }] : [];
  }

  function listed(list: ListName) {
    return settings.lists[list].flatMap((typed) => {
      const line = Math.min(...Object.values(typed).map((value) => value.line));
      if (!typed.file)
        folder.report(line, 'this piece has no file. Write its name or its link after "file:".');
      return place(typed, named(typed.file, kindsIn[list]));
    });
  }

  function longestWideVideo() {
    const wide = looseOf('video').filter(
      (file) => videos.get(file)?.wide && !/\b(clips?|shorts?|reels?)(\b|\d)/i.test(file.name),
    );
    const seconds = (file: File) => videos.get(file)?.seconds ?? 0;
    const sermons = wide.filter((file) => listFor(file) === 'shorts');
    return claim(sermons.toSorted((one, other) => seconds(other) - seconds(one))[0]);
  }

  const { page, sermon: typedSermon } = settings;
  const placed = new Map([...lists, 'thumbnails' as const].map((list) => [list, listed(list)]));
  const [sermon] = place(
    typedSermon,
    typedSermon.file ? named(typedSermon.file, ['video']) : longestWideVideo(),
  );
  const church = normalizeName(page.church?.text ?? '');
  const picture =
    named(page.picture, ['picture']) ??
    take('picture', (stem) => stem === 'church' || stem === church) ??
    take('picture', (stem) => /(\b|_)logo(\b|_)/.test(stem));

  const sermonStems = [
    'sermon',
    ...(isFile(sermon?.source) ? [normalizeName(sermon.source.stem)] : []),
  ];
  /** After "transcript:" an owner may write a file's name, or the whole text. */
  function findTranscript(typed?: Value) {
    if (!typed) {
      return (
        take('text', (stem) => /transcri/.test(stem)) ??
        take('text', (stem) => sermonStems.includes(stem))
      );
    }
    const isName = !typed.text.includes('\n') && (kindOf(typed.text) ?? asLink(typed.text));
    if (!isName) return take('text', (stem) => stem === normalizeName(typed.text)) ?? typed.text;
    const source = named(typed, ['text']);
    return isFile(source) ? source : claim(source && folder.find(typed, ['text']));
  }

  const transcript = findTranscript(typedSermon.transcript);
  if (sermon && !typedSermon.poster) {
    // A thumbnail is also something to download, so it stays among the pictures.
    sermon.poster =
      take('picture', (stem) => sermonStems.includes(stem)) ??
      looseOf('picture').find(({ name }) => /thumbnail/i.test(name));
  }

  const everything = () => [...(sermon ? [sermon] : []), ...[...placed.values()].flat()];
  const stemOf = ({ source }: Placed) => (isFile(source) ? normalizeName(source.stem) : undefined);
  const addLoose = (...kinds: Kind[]) => {
    for (const file of [...loose].filter(({ kind }) => kinds.includes(kind)))
      placed.get(listFor(file))?.push(...place({}, claim(file)));
  };

  addLoose('video');
  const clips = everything().filter((piece) => piece === sermon || piece.source.kind === 'video');
  for (const clip of clips.filter(({ typed }) => !typed.poster))
    clip.poster ??= take('picture', (stem) => stem === stemOf(clip));
  for (const file of looseOf('subtitles')) {
    const [owner = sermon] = clips
      .filter((clip) => normalizeName(file.stem).startsWith(stemOf(clip) ?? '/'))
      .toSorted((one, other) => (stemOf(other)?.length ?? 0) - (stemOf(one)?.length ?? 0));
    owner?.subtitles.push(claim(file));
  }
  addLoose('picture', 'audio', 'document');
  for (const piece of everything().filter((one) => one !== sermon && !one.typed.caption))
    piece.captionFile = take('text', (stem) => stem === stemOf(piece));
  addLoose('text', 'subtitles');

  return { picture, sermon, transcript, placed };
}
