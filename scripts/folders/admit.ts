import { hasFfmpeg, installFfmpeg } from '#scripts/media/ffmpeg.ts';
import { maxFileBytes } from '#scripts/media/kinds.ts';
import { measure, treatmentOf } from '#scripts/media/recordings.ts';
import type { File, Folder } from './folder.ts';

export function clock(seconds: number) {
  const whole = Math.max(1, Math.round(seconds));
  return `${Math.floor(whole / 60)}:${String(whole % 60).padStart(2, '0')}`;
}

/** Measures the files, and says what cannot be published. It encodes nothing, so it is quick. */
export async function admit(folder: Folder, files: File[]) {
  const { errors, notes } = folder.messages;
  const waiting: string[] = [];
  for (const file of files) {
    if (file.kind === 'video' || file.kind === 'audio')
      file.recording = await folder.from(file, () => measure(file.path));
    const { recording, kind, bytes } = file;
    const treatment = recording && treatmentOf(recording);
    if (treatment === 'needs ffmpeg') waiting.push(file.name);
    file.isLeftOut = treatment
      ? treatment === 'too long'
      : bytes > maxFileBytes && kind !== 'picture';
    if (!file.isLeftOut) continue;
    const why = recording
      ? `at ${clock(recording.seconds)} it is too long to fit into 25 MiB at a decent quality`
      : 'it is over 25 MiB';
    notes.push(
      `${file.path} is left off the page: ${why}, and hosts take no more. Put it on YouTube, Vimeo, Drive or Dropbox, and paste the link after "file:" in ${folder.settingsFile}.`,
    );
  }

  const wouldGain = ({ recording }: File) =>
    recording && (recording.picture ?? treatmentOf(recording) === 'pass');
  if (hasFfmpeg() || (waiting.length === 0 && !files.some(wouldGain))) return;
  folder.isProvisional = true;
  if (waiting.length > 0)
    errors.push(
      `${folder.path}: a web copy of ${waiting.join(', ')} needs the program ffmpeg. ${installFfmpeg}`,
    );
  else
    notes.push(
      `${folder.path}: without the program ffmpeg, videos and sound are published in the format that they came in, and stained glass stands in for posters. ${installFfmpeg}`,
    );
}
