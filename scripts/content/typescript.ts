// The content is TypeScript, so the compiler finds an owner's mistakes. This rewords its errors
// plainly.
import { spawnSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { fieldsOf, linesOf, outline, type ContentError } from './errors.ts';

function compilerErrors(project: 'content' | 'site'): ContentError[] {
  const config = `scripts/content/tsconfig.${project}.json`;
  const { stdout, stderr, status } = spawnSync(
    process.execPath,
    ['node_modules/typescript/bin/tsc', '--pretty', 'false', '--project', config],
    { encoding: 'utf8' },
  );
  const errors = [...stdout.matchAll(/^(\S.*?)\((\d+),\d+\): error TS\d+: (.*(?:\r?\n .*)*)/gm)];
  if (status !== 0 && errors.length === 0) throw new Error(`TypeScript failed: ${stdout}${stderr}`);
  return errors.map(([, file = '', line, message = '']) => ({ file, line: Number(line), message }));
}

const contentFiles = () =>
  readdirSync('src/content', { recursive: true, encoding: 'utf8' })
    .filter((name) => name.endsWith('.ts'))
    .map((name) => `src/content/${name.replaceAll('\\', '/')}`);

/** What was probably meant, from the compiler's words and the line that it points at. */
export function describeCompilerError(error: string, line: string) {
  const isGrammar = /expected|Unterminated|Invalid character|cannot immediately follow/i.test(
    error,
  );
  if (isGrammar && /(^|[:=[,])\s*[‘’“”]|[’”],?\s*$/.test(line)) {
    return `The quotes around this text are curly. Type straight ones: ' or ".`;
  }
  if (isGrammar && /\p{L}'\p{L}|s' \p{L}+[^:]*'/u.test(line)) {
    return `An apostrophe ends this text early. Put the text in double quotes, as in "St. Mary's Media".`;
  }
  if (error.startsWith('Unterminated')) {
    return 'This text has no closing quote. Keep it on one line, with the same quote at both ends.';
  }
  if (isGrammar) {
    return `This cannot be read (${error.replace(/\.$/, '')}). Look for a missing quote, comma or bracket, here or on the line above.`;
  }
  if (error.startsWith('Cannot find name')) return `${error} If it is text, put it in quotes.`;
  const [, unknown, meant] =
    /known properties, \w+ '(.+?)' does not exist.*?(?:write '(.+)'\?)?$/m.exec(error) ?? [];
  if (unknown) {
    return `There is no field called ${unknown}. ${meant ? `Did you mean ${meant}?` : 'Check its spelling.'}`;
  }
  const [, missing] = /Property '(.+?)' is missing/.exec(error) ?? [];
  if (missing) return `This entry needs a field called ${missing}.`;
  return error.split('\n').at(-1)?.trim() ?? error;
}

/** The first error in each content file. Later ones are often caused by it. */
export function contentTypeErrors(): ContentError[] {
  const unreadable = contentFiles().flatMap((file) => {
    const line = linesOf(file).findIndex((text) => text.includes('\uFFFD')) + 1;
    return line ? [{ file, line, message: 'Save this file again with the UTF-8 encoding.' }] : [];
  });
  if (unreadable.length > 0) return unreadable;
  return compilerErrors('content')
    .filter(({ file }, index, all) => all.findIndex((other) => other.file === file) === index)
    .map((error) => ({
      ...error,
      message: describeCompilerError(error.message, linesOf(error.file)[error.line - 1] ?? ''),
    }));
}

/**
 * Most content has no declared type, so a field that is deleted or misspelt shows as an error in the
 * page that reads it. The error lists the entry's other fields, which leads back to the entry.
 */
export function missingFieldErrors(): ContentError[] {
  const errors = compilerErrors('site').flatMap(({ file: reader, message: error }) => {
    const [, source, name] =
      /'"#content\/(.+?)"' has no exported member \D*?'(\w+)'/.exec(error) ?? [];
    if (source) {
      const message = `${reader} needs "export const ${name}" from this file. Put it back.`;
      return { file: `src/content/${source}`, line: 1, message };
    }

    const [, field, type = ''] =
      /Property '(\w+)' (?:does not exist on|is missing in) type '(\{.*?\})'/.exec(error) ?? [];
    if (!field) return [];
    const [entry] = contentFiles()
      .flatMap((file) => {
        const { objects, lineOf } = outline(file);
        return objects.map((object) => ({ file, line: lineOf(object), fields: fieldsOf(object) }));
      })
      .filter(({ fields }) => fields.size > 0 && !fields.has(field))
      .filter(({ fields }) => [...fields.keys()].every((key) => type.includes(` ${key}: `)))
      .toSorted((a, b) => b.fields.size - a.fields.size);
    const message = `This entry needs a field called ${field}. Put it back, or check its spelling.`;
    return entry ? { file: entry.file, line: entry.line, message } : [];
  });
  return [...new Map(errors.map((error) => [JSON.stringify(error), error])).values()];
}
