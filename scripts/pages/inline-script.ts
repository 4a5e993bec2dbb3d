import { build } from 'vite';

const compiled = new Map<string, Promise<string>>();

/** One file of scripts/inline/ with its imports, minified. */
export async function compileInline(name: string) {
  const built = await build({
    configFile: false,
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

/** The script's tag. It reads `data` with `scriptData`. */
export async function inlineScript(name: string, data?: unknown) {
  if (!compiled.has(name)) compiled.set(name, compileInline(name));
  const json = JSON.stringify(data)?.replaceAll(/[&'<>]/g, (mark) => `&#${mark.charCodeAt(0)};`);
  return `<script${json ? ` data-json='${json}'` : ''}>${await compiled.get(name)}</script>`;
}
