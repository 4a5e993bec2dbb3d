// Works out Panda's class names during the build, so that visitors do not download its 6 kB runtime.
// With the runtime, the form pages exceed their byte budgets.
import { createContext, runInContext, type Context } from 'node:vm';
import { parseAst, Visitor, type Plugin } from 'vite';

/**
 * Replaces each call of Panda's `css` or a recipe with the class names that it returns. A call that
 * reads a variable stays as it is, and brings Panda's runtime back into the bundle.
 */
export function inlineClasses(code: string, panda: Context) {
  const program = parseAst(code);
  const imported = program.body
    .flatMap((node) =>
      node.type === 'ImportDeclaration' && node.source.value.startsWith('#panda/')
        ? node.specifiers
        : [],
    )
    .map(({ local }) => local.name);

  let result = '';
  let copied = 0;
  new Visitor({
    CallExpression({ callee, start, end }) {
      if (callee.type !== 'Identifier' || !imported.includes(callee.name) || start < copied) return;
      try {
        const classes: unknown = runInContext(code.slice(start, end), panda);
        result += code.slice(copied, start) + JSON.stringify(classes);
        copied = end;
      } catch {
        // The call reads a variable, so only the browser can work it out.
      }
    },
  }).visit(program);
  return result + code.slice(copied);
}

/** Panda has a plugin that does the same, but only from version 2. */
export async function staticClasses(): Promise<Plugin> {
  const panda = createContext({
    ...(await import('#panda/css')),
    ...(await import('#panda/recipes')),
  });
  return {
    name: 'static-classes',
    enforce: 'post',
    // The runtime fills tables as it loads, which would otherwise keep it in the bundle unused.
    config: () => ({
      build: {
        rolldownOptions: {
          treeshake: { moduleSideEffects: [{ test: /\.generated.panda/, sideEffects: false }] },
        },
      },
    }),
    transform: {
      filter: { id: /\.tsx?($|\?)/, code: '#panda/' },
      handler: (code) => inlineClasses(code, panda),
    },
  };
}
