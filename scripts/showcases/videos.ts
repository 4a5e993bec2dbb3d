import { FilePathSource, Input, MP4, QTFF, WEBM } from 'mediabunny';
import type { File, Folder } from './folder.ts';

export type VideoFacts = { wide: boolean; seconds: number };

async function factsOf(folder: Folder, { path }: File): Promise<VideoFacts | undefined> {
  const input = new Input({ source: new FilePathSource(path), formats: [MP4, QTFF, WEBM] });
  try {
    const track = await input.getPrimaryVideoTrack();
    if (!track) return undefined;
    if ((await track.getCodec()) === 'hevc')
      folder.notes.push(`${path}: some browsers cannot play HEVC. H.264 plays everywhere.`);
    // Phones store a rotation in the file's metadata, and the display sizes allow for it.
    const wide = (await track.getDisplayWidth()) > (await track.getDisplayHeight());
    return { wide, seconds: await input.computeDuration() };
  } finally {
    input.dispose();
  }
}

/** The shape and length of each video file, which also shows that it is a video at all. */
export async function measureVideos(folder: Folder) {
  const videos = new Map<File, VideoFacts>();
  for (const file of folder.files.filter(({ kind }) => kind === 'video')) {
    const facts = await factsOf(folder, file).catch(() => undefined);
    if (facts) videos.set(file, facts);
    else
      folder.errors.push(
        `${file.path}: this video cannot be read. Export it again as an .mp4 (H.264).`,
      );
  }
  return videos;
}
