import { readFile, rm } from 'node:fs/promises';
import { join } from 'node:path';
import type { Manifest } from 'vite';

export const clientEntry = 'src/entry-client.tsx';

/** What each kind of button loads, by an attribute of its HTML. The first that fits is taken. */
const pressed = {
  'role="combobox"': ['src/features/booking/schedule.ts', 'src/ui/calendar.tsx'],
  // The other dialogs share most of the wizard's files.
  'aria-haspopup="dialog"': ['src/features/free-sample/wizard.tsx'],
  'data-early-poster': ['src/features/video/playback.tsx'],
  'data-copies': ['src/features/copy/copy-actor.tsx'],
};

export type Bundle = Awaited<ReturnType<typeof readBundle>>;

/** Reads what Vite built, and takes the manifest and the stylesheet out of what gets published. */
export async function readBundle(folder: string) {
  const manifest: Manifest = JSON.parse(
    await readFile(join(folder, '.vite/manifest.json'), 'utf8'),
  );

  function chunk(key: string) {
    const found = manifest[key];
    if (!found) throw new Error(`Vite's manifest has no entry for ${key}`);
    return found;
  }

  function withImports(keys: string[]) {
    const all = new Set(keys);
    for (const key of all) for (const imported of chunk(key).imports ?? []) all.add(imported);
    return [...all].map((key) => `/${chunk(key).file}`);
  }

  const stylesheet = join(folder, chunk('style.css').file);
  const css = await readFile(stylesheet, 'utf8');
  await rm(stylesheet);
  await rm(join(folder, '.vite'), { recursive: true });

  const fontFace = /@font-face\{[^}]*url\(([^)]+)\)[^}]*\}/g;
  const fonts = [...css.matchAll(fontFace)];

  return {
    css: css.replaceAll(fontFace, '').trim(),
    fontFaces: fonts.map(([rule]) => rule).join(''),
    fontFiles: fonts.map(([, file = '']) => file),
    entry: `/${chunk(clientEntry).file}`,
    pressScripts: Object.entries(pressed).map(([attribute, modules]) => ({
      attribute,
      files: withImports(modules),
    })),
    /** Everything that each route needs in order to hydrate, by the route's id. */
    routeScripts: Object.fromEntries(
      Object.keys(manifest).flatMap((key) => {
        const [source, id] = /^src\/routes(.*)\.tsx\?/.exec(key) ?? [];
        if (!source || !id) return [];
        const parts = Object.keys(manifest).filter((other) => other.startsWith(source));
        return [[id.replace(/\/index$/, '/'), withImports([clientEntry, ...parts])] as const];
      }),
    ),
    entryScripts: withImports([clientEntry]),
  };
}
