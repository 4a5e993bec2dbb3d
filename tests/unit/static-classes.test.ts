import { createContext } from 'node:vm';
import { expect, test } from 'vitest';
import { css, cx } from '#panda/css';
import { button } from '#panda/recipes';
import { inlineClasses } from '#scripts/bundle/static-classes.ts';

const imports = "import { css, cx } from '#panda/css'; import { button } from '#panda/recipes';";
const inlined = (code) =>
  inlineClasses(imports + code, createContext({ css, cx, button })).slice(imports.length);

test.each([
  ["'“é”' + css({ p: '4' })", `'“é”' + "p_4"`],
  ["cx(css({ md: { mt: '2' } }), css({ content: '\"a\"' }))", String.raw`"md:mt_2 content_\"a\""`],
  ["cx(css({ p: '4' }), given)", 'cx("p_4", given)'],
  ["button({ size: 'sm' })", JSON.stringify(button({ size: 'sm' }))],
])('%s becomes %s', (code, classes) => {
  expect(inlined(code)).toBe(classes);
});

test.each(['css({ p: size })', 'button({ variant })', 'String(1)'])('%s is left alone', (code) => {
  expect(inlined(code)).toBe(code);
});
