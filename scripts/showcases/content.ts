import { sampleNames } from '#config/showcase/names.ts';
import type { Settings } from '#config/showcase/settings-file.ts';
import { art } from '#content/art.ts';
import type { ShowcaseContent } from '#content/showcases/content.ts';
import { delivered, pieceNames } from '#content/showcases/words.ts';
import { testimonials } from '#content/testimonials.ts';
import type { Placed } from '#scripts/folders/clips.ts';
import type { File, Folder } from '#scripts/folders/folder.ts';
import { isFile, pictureFor } from '#scripts/folders/sources.ts';
import { windowChoices, windowNamed, windowsFor } from '#scripts/folders/windows.ts';
import { pieceMaker } from './pieces.ts';
import { reviewOf } from './review.ts';
import type { ListName, Sorted } from './sorting.ts';
import { describeZip } from './zip.ts';

async function transcriptIn(folder: Folder, file: File) {
  if (file.kind === 'text') return folder.textIn(file);
  const { extractRawText } = await import('mammoth');
  const read = await folder.from(file, () => extractRawText({ path: file.path }));
  // Mammoth ends every paragraph with an empty line, the empty ones too.
  return read?.value
    .normalize()
    .replaceAll(/\n{3,}/g, '\n\n')
    .trim();
}

/** Everything that one folder's page shows. Its mistakes are left in `folder.messages`. */
export async function contentOf(name: string, folder: Folder, settings: Settings, sorted: Sorted) {
  const { church, window, sermon: texts = {} } = settings;
  const { picture, sermon, sermonNames, transcript, placed } = sorted;
  const nextWindow = windowsFor(church);
  const make = pieceMaker(folder, nextWindow);

  async function list<Made>(kind: ListName, one: (piece: Placed, title: string) => Promise<Made>) {
    const made: Made[] = [];
    for (const [index, piece] of (placed.get(kind) ?? []).entries())
      made.push(await one(piece, `${pieceNames[kind]} ${index + 1}`));
    return made;
  }

  const ownWindow = picture ? art('rose', 'round') : nextWindow('round');
  const chosenWindow = window && windowNamed(window, 'round');
  if (window && !chosenWindow)
    folder.report(window.line, `there is no window "${window.text}". ${windowChoices}`);
  const purpose = settings.client ? 'client' : settings.freeSample ? 'delivery' : 'pitch';
  const thumbnails = await list('thumbnails', make.still);
  const isLogo = isFile(picture) && /logo/i.test(picture.stem);

  const content: ShowcaseContent = {
    church,
    purpose: sampleNames.includes(name) ? undefined : purpose,
    message: settings.message,
    art: chosenWindow ?? ownWindow,
    picture: picture && (await pictureFor(folder, picture, isLogo ? 'emblem' : 'medallion')),
    sharedFolder: settings.sharedFolder,
    downloadsOpenFolder: settings.downloadsOpenFolder || undefined,
    sermon: {
      video: sermon && (await make.clip(sermon, pieceNames.video, sermonNames)),
      thumbnails: thumbnails.length > 0 ? thumbnails : undefined,
      youtubeTitle: texts.youtubeTitle,
      youtubeDescription: texts.youtubeDescription,
      socialCaption: texts.socialCaption,
      transcript:
        typeof transcript === 'object' ? await transcriptIn(folder, transcript) : transcript,
    },
    shorts: await list('shorts', make.post),
    pictures: await list('pictures', make.still),
    announcements: await list('announcements', make.post),
    reminders: await list('reminders', make.post),
    podcast: await list('podcast', make.attachment),
    documents: await list('documents', make.attachment),
    testimonials: settings.client ? undefined : testimonials,
  };

  const owed = delivered(content).filter(({ count, promised }) => count < promised);
  if (content.purpose === 'delivery' && owed.length > 0) {
    const things = owed.map(({ words, promised, count }) => `${words(promised)} (${count} here)`);
    folder.messages.notes.push(`${folder.path}: a free sample promises ${things.join(', ')}.`);
  }
  return { ...content, zip: describeZip(folder, content), review: reviewOf(name, folder, content) };
}
