import { readdirSync } from 'node:fs';
import { build } from 'vite';

/** One file of scripts/inline/ with its imports, minified. */
export async function compileInline(name: string) {
  const built = await build({
    configFile: false,
    envDir: false,
    logLevel: 'warn',
    build: {
      write: false,
      lib: { entry: `scripts/inline/${name}.ts`, name: '_', formats: ['iife'] },
    },
  });
  return [built]
    .flat()
    .flatMap((result) => ('output' in result ? result.output[0].code.trim() : []))
    .join('');
}

/** Each inline script's code, by its name. */
export async function compileInlineScripts() {
  const names = readdirSync('scripts/inline').map((file) => file.replace('.ts', ''));
  return Object.fromEntries(
    await Promise.all(names.map(async (name) => [name, await compileInline(name)] as const)),
  );
}
