import { readFileSync } from 'node:fs';
import { parseAst, Visitor, type ESTree } from 'vite';

/** A mistake in a file that an owner edits. The message says how to fix it. */
export type ContentError = { file: string; line: number; message: string };

export const linesOf = (file: string) => readFileSync(file, 'utf8').split(/\r\n?|\n/);

/** Prints each error with its file, line number and source line, and exits. */
export function exitOnErrors(errors: ContentError[]) {
  if (errors.length === 0) return;
  const reports = errors.map(
    ({ file, line, message }) =>
      `${file}, line ${line}: ${message}\n    ${linesOf(file)[line - 1]?.trim() ?? ''}`,
  );
  console.error(`\n${reports.join('\n\n')}\n`);
  process.exit(1);
}

/** Parses a file, to find the lines of its constants and object literals. */
export function outline(file: string) {
  const source = readFileSync(file, 'utf8');
  const constants = new Map<string, ESTree.Node>();
  const objects: ESTree.ObjectExpression[] = [];
  new Visitor({
    VariableDeclarator({ id, init }) {
      if (id.type === 'Identifier' && init) constants.set(id.name, init);
    },
    ObjectExpression: (object) => void objects.push(object),
  }).visit(parseAst(source, { lang: 'ts' }));

  const lineOf = (node?: ESTree.Node) => source.slice(0, node?.start ?? 0).split('\n').length;

  /** The value at a path such as `brand`, `social`, 0, or the nearest that is written out. */
  function find(name: string, ...path: (string | number)[]) {
    return path.reduce((node, step) => {
      if (node?.type === 'ArrayExpression') return node.elements[Number(step)] ?? node;
      return (node?.type === 'ObjectExpression' && fieldsOf(node).get(String(step))) || node;
    }, constants.get(name));
  }

  return { objects, lineOf, find };
}

/** An object's values by name, whether or not the name is in quotes. */
export function fieldsOf({ properties }: ESTree.ObjectExpression) {
  const fields = new Map<string, ESTree.Node>();
  for (const field of properties) {
    if (field.type !== 'Property') continue;
    if (field.key.type === 'Identifier') fields.set(field.key.name, field.value);
    if (field.key.type === 'Literal') fields.set(String(field.key.value), field.value);
  }
  return fields;
}
