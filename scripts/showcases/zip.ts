import { addressOf, isSameOrigin, piecesOf } from '#content/showcases/pieces.ts';
import type { ShowcaseContent } from '#content/showcases/content.ts';
import { zipWords } from '#content/showcases/zip.ts';
import type { Folder } from '#scripts/folders/folder.ts';
import { bytesAt } from './pieces.ts';

/** The words of the page's ZIP, which say what it lacks. A page of links alone has none. */
export function describeZip(folder: Folder, content: ShowcaseContent): ShowcaseContent['zip'] {
  const lists = Object.entries(piecesOf(content)).map(([list, pieces]) => ({
    list: list as keyof ReturnType<typeof piecesOf>,
    here: pieces.filter((piece) => isSameOrigin(addressOf(piece))),
    all: pieces,
  }));
  const here = lists.flatMap((one) => one.here);
  const { transcript = '' } = content.sermon;
  if (here.length === 0 && !transcript) return undefined;

  const subtitles = lists
    .flatMap(({ all }) => [...all])
    .flatMap((piece) => ('subtitles' in piece && piece.subtitles) || []);
  const addresses = [...here.map(addressOf), ...subtitles.map(({ file }) => file)];
  const bytes = addresses.reduce((sum, at) => sum + bytesAt(folder, at), transcript.length);
  const lacking = lists
    .filter((one) => one.here.length < one.all.length)
    .map((one) => zipWords.lacking(one.list, one.all.length - one.here.length, one.all.length));
  const holds = {
    videos: here.some((piece) => 'url' in piece),
    pictures: here.some((piece) => 'image' in piece),
    podcast: here.some((piece) => 'plays' in piece && piece.plays),
  };
  return {
    label: lacking.length > 0 ? zipWords.some(holds) : zipWords.all,
    note: zipWords.note(bytes, lacking),
  };
}
