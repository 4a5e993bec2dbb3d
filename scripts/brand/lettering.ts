import { readFile } from 'node:fs/promises';

/** The heading font for pictures. Satori looks through the list for a letter such as Ł or ễ. */
export const fonts = await Promise.all(
  ['latin', 'latin-ext', 'vietnamese'].map(async (letters) => ({
    name: `Fraunces ${letters}`,
    data: await readFile(
      `node_modules/@fontsource/fraunces/files/fraunces-${letters}-400-normal.woff`,
    ),
  })),
);
