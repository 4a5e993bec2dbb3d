import { statSync } from 'node:fs';
import { maxChurchNameLength, sampleNames } from '#config/showcase/names.ts';
import type { ListName, Settings, Value } from '#config/showcase/settings-file.ts';
import { art } from '#content/art.ts';
import type { ShowcaseContent } from '#content/showcases/content.ts';
import { delivered, pieceNames } from '#content/showcases/words.ts';
import type { Folder } from './folder.ts';
import { pieceMaker } from './pieces.ts';
import { type Placed, sortFiles } from './sorting.ts';
import { linkIn } from './sources.ts';
import { measureVideos } from './videos.ts';
import { windowChoices, windowNamed, windowsFor } from './windows.ts';

function isYes(folder: Folder, value?: Value) {
  if (!value || /^(no?|false|off)\.?$/i.test(value.text)) return false;
  if (!/^(y|yes|true|on)\.?$/i.test(value.text))
    folder.report(value.line, `"${value.text}" is not an answer here. Write yes or no.`);
  return true;
}

function churchIn(folder: Folder, { church }: Settings['page']) {
  if (!church)
    folder.report(1, 'the church has no name. Add a line such as "church: Grace Chapel".');
  else if (church.text.length > maxChurchNameLength)
    folder.report(church.line, `this name has over ${maxChurchNameLength} letters. Shorten it.`);
  return church?.text.replaceAll(/\s+/g, ' ') ?? '';
}

/** The size of the files that a visitor would download. Resized previews do not count. */
const totalBytes = ({ published }: Folder) =>
  [...published.values()]
    .flatMap((source) => ('path' in source && !source.path.startsWith('.generated') ? source : []))
    .reduce((sum, { path }) => sum + statSync(path).size, 0);

/** Everything that one folder's page shows. Its mistakes are left in `folder.errors`. */
export async function contentOf(folder: Folder, settings: Settings): Promise<ShowcaseContent> {
  const { page, sermon: texts } = settings;
  const church = churchIn(folder, page);
  const videos = await measureVideos(folder);
  const { picture, sermon, transcript, placed } = sortFiles(folder, settings, videos);
  const nextWindow = windowsFor(church);
  const make = pieceMaker(folder, videos, nextWindow);

  async function list<Made>(name: ListName, one: (piece: Placed, title: string) => Made) {
    const made: Awaited<Made>[] = [];
    for (const [index, piece] of (placed.get(name) ?? []).entries())
      made.push(await one(piece, `${pieceNames[name]} ${index + 1}`));
    return made;
  }

  const ownWindow = picture ? art('rose', 'round') : nextWindow('round');
  const chosenWindow = page.window && windowNamed(page.window, 'round');
  if (page.window && !chosenWindow)
    folder.report(page.window.line, `there is no window "${page.window.text}". ${windowChoices}`);
  const purpose = isYes(folder, page['free sample']) ? 'delivery' : 'pitch';
  const thumbnails = await list('thumbnails', make.still);

  const content: ShowcaseContent = {
    church,
    purpose: sampleNames.includes(folder.name) ? undefined : purpose,
    message: page.message?.text,
    art: chosenWindow ?? ownWindow,
    picture: picture && (await make.shown(picture, 'medallion')),
    sharedFolder: page['shared folder'] && linkIn(folder, page['shared folder']),
    downloadsOpenFolder: isYes(folder, page['downloads open folder']) || undefined,
    sermon: {
      video: sermon && (await make.clip(sermon, pieceNames.video, true)),
      thumbnails: thumbnails.length > 0 ? thumbnails : undefined,
      youtubeTitle: texts['youtube title']?.text,
      youtubeDescription: texts['youtube description']?.text,
      socialCaption: texts['social caption']?.text,
      transcript: typeof transcript === 'object' ? folder.textIn(transcript) : transcript,
    },
    shorts: await list('shorts', make.post),
    pictures: await list('pictures', make.still),
    announcements: await list('announcements', make.post),
    reminders: await list('reminders', make.post),
    podcast: await list('podcast', make.attachment),
    documents: await list('documents', make.attachment),
    bytes: totalBytes(folder) || undefined,
  };

  const owed = delivered(content).filter(({ count, promised }) => count < promised);
  if (content.purpose === 'delivery' && owed.length > 0) {
    const things = owed.map(({ words, promised, count }) => `${words(promised)} (${count} here)`);
    folder.notes.push(`${folder.path}: a free sample promises ${things.join(', ')}.`);
  }
  return content;
}
