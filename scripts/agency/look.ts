// The agency's colours and logo, in the forms that pages and emails need.
import { rmSync } from 'node:fs';
import sharp from 'sharp';
import type { Agency } from '#config/agency/settings-file.ts';
import { brand } from '#content/brand.ts';
import { colors } from '#content/colors.ts';
import { colorErrors } from '#scripts/brand/contrast.ts';
import { arch, logoFile, prepareLogo } from '#scripts/brand/logo.ts';
import type { Folder } from '#scripts/folders/folder.ts';
import { cached, hashOf } from '#scripts/media/cache.ts';
import { palette } from '#theme/palette.ts';
import { writeForFunctions, writePart } from './parts.ts';

function archImage() {
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 46 58" width="24" height="30">${arch}</svg>`;
  const src = `data:image/svg+xml,${svg.replaceAll('#', '%23').replaceAll('"', "'")}`;
  return { src, width: 24, height: 30, alt: '' };
}

async function logoFrom(folder: Folder, path: string) {
  const prepared = await prepareLogo(path);
  await sharp(prepared.picture).toFile(logoFile);
  const scale = Math.min(200 / prepared.width, 36 / prepared.height);
  const [width, height] = [Math.round(prepared.width * scale), Math.ceil(prepared.height * scale)];
  // Three times the size shown, for the sharpest phone screens.
  const sharpened = sharp(logoFile).resize(width * 3, height * 3, { fit: 'contain', background: 'transparent' });
  const copy = await cached(['logo', await hashOf(logoFile)], 'webp', (draft) =>
    sharpened.clone().webp({ quality: 90 }).toFile(draft),
  );
  const size = { width, height, alt: prepared.holdsName ? brand.name : '' };
  const png = (await sharpened.png({ palette: true }).toBuffer()).toString('base64');
  return { page: { src: folder.publish('logo', { path: copy }), ...size }, mail: { png, ...size } };
}

export async function writeLook(folder: Folder, agency: Agency) {
  const typed = agency.colors ?? {};
  // A default that clashes with a chosen colour has no line of its own.
  const anyLine = Object.values(typed)[0]?.line ?? 1;
  for (const [role, message] of colorErrors(colors)) folder.report(typed[role]?.line ?? anyLine, message);

  rmSync(logoFile, { force: true });
  const file = agency.logo && folder.find(agency.logo, ['picture']);
  const logo = file && (await folder.from(file, () => logoFrom(folder, file.path)));
  writePart('logo', logo?.page ?? archImage());

  const { night, paper, line, ink, muted, gold, ruby } = palette;
  writeForFunctions('domain/agency', { agency: brand.name, phone: brand.phone });
  writeForFunctions('server/mail/brand', {
    colors: { night, paper, line, ink, muted, gold, ruby },
    'logo: { png: string; alt: string; width: number; height: number } | undefined': logo?.mail,
  });
}
