import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { zipSync } from 'fflate';
import { inRepo } from './server.ts';

const ours = (path: string) => readFileSync(inRepo(`public/${path}`));

export const media = {
  wideVideo: ours('films/more-than-conquerors.mp4'),
  tallVideo: ours('films/armor-on.mp4'),
  picture: ours('pictures/ascent-quote.jpg'),
  // Two seconds of silence: an MP3 frame of 128 kbit/s is its header and 413 empty bytes.
  audio: Buffer.concat(
    Array(77).fill(Buffer.concat([Buffer.from('fffb9064', 'hex'), Buffer.alloc(413)])),
  ),
  pdf: Buffer.from('%PDF-1.4 a guide'),
  subRip: '1\r\n00:00:01,000 --> 00:00:03,500\r\nHola, iglesia\r\n',
};

export type Files = Record<string, string | Buffer>;

/** What a free sample promises and a little more, named as people name files. */
export const aWeekOfContent: Files = {
  'Él Vive.MP4': media.wideVideo,
  'Él Vive.es.SRT': media.subRip,
  'Él Vive.MP3': media.audio,
  '01 Stay joined.mp4': media.tallVideo,
  '01 Stay joined.txt': 'Where will you meet him? #Abide',
  'hope_in_the_dark.mp4': media.tallVideo,
  'Clip #10 (100% true).mp4': media.tallVideo,
  'He will not slumber.JPEG': media.picture,
  'IMG_2041.jpg': media.picture,
  'Church.JPG': media.picture,
  'Transcript.TXT': '\ufeffGood morning.\r\n\r\nOpen your Bibles.\r\n',
  'Guía de estudio.PDF': media.pdf,
};

export function drop(folder: string, files: Files) {
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
}

/** The least that Word needs: each text is a paragraph. */
export function wordDocument(...texts: string[]) {
  const schemas = 'http://schemas.openxmlformats.org';
  const paragraphs = texts.map((text) => `<w:p><w:r><w:t>${text}</w:t></w:r></w:p>`).join('');
  const parts = {
    '[Content_Types].xml': `<Types xmlns="${schemas}/package/2006/content-types"/>`,
    '_rels/.rels': `<Relationships xmlns="${schemas}/package/2006/relationships"><Relationship Id="1" Type="${schemas}/officeDocument/2006/relationships/officeDocument" Target="word/document.xml"/></Relationships>`,
    'word/document.xml': `<w:document xmlns:w="${schemas}/wordprocessingml/2006/main"><w:body>${paragraphs}</w:body></w:document>`,
  };
  return Buffer.from(
    zipSync(
      Object.fromEntries(Object.entries(parts).map(([name, xml]) => [name, Buffer.from(xml)])),
    ),
  );
}
