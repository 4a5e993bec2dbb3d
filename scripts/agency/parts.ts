import { mkdirSync, writeFileSync } from 'node:fs';
import type { Own } from '#content/own.ts';

export const partsFolder = '.generated/agency';

const asCode = (value: unknown) => JSON.stringify(value, null, 2) ?? 'undefined';

/** Writes one of the modules that src/content/ imports. */
export function writePart<Part extends keyof Own>(part: Part, own: Own[Part]) {
  mkdirSync(partsFolder, { recursive: true });
  writeFileSync(
    `${partsFolder}/${part}.ts`,
    `import type { Own } from '#content/own.ts';\nexport const own: Own['${part}'] = ${asCode(own)};\n`,
  );
}

/** A deployed function can import nothing outside supabase/, so it gets copies. Keys may hold a type. */
export function writeForFunctions(name: string, constants: Record<string, unknown>) {
  const lines = Object.entries(constants).map(([key, value]) => `export const ${key} = ${asCode(value)};\n`);
  writeFileSync(`supabase/functions/_shared/${name}.gen.ts`, lines.join(''));
}
