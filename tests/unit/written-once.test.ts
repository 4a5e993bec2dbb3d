import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { addOns } from '#content/add-ons.ts';
import { claims } from '#content/claims.ts';
import { dollars, planFeatures } from '#content/plan.ts';
import { plan } from '#domain/plan.ts';

const sources = ['src', 'machines', 'supabase/functions']
  .flatMap((folder) =>
    readdirSync(folder, { recursive: true, encoding: 'utf8' }).map(
      (file) => `${folder}/${file.replaceAll('\\', '/')}`,
    ),
  )
  .filter((path) => /\.tsx?$/.test(path))
  .map((path) => ({ path, text: readFileSync(path, 'utf8') }));

const filesWith = (...spellings: string[]) =>
  sources
    .filter(({ text }) => spellings.some((spelling) => text.includes(spelling)))
    .map(({ path }) => path);

// An owner's own name may be a common word, so the search is for the placeholders.
test.each(['Clerestory', 'hello@example.com', '555 0142'])(
  'the placeholder %s is nowhere but in the brand',
  (placeholder) => {
    expect(
      filesWith(placeholder).filter((path) => !/\/(brand|agency\.gen)\.ts$/.test(path)),
    ).toEqual([]);
  },
);

test("the plan's name is written once", () => {
  expect(filesWith(plan.name)).toEqual(['supabase/functions/_shared/domain/plan.ts']);
});

test('no price is typed into a sentence, or again in cents', () => {
  const prices = [plan.dollarsPerMonth, ...addOns.map(({ price }) => price)];
  const spellings = prices.flatMap((price) => [dollars(price), `$${price}`]);
  expect(filesWith(...spellings, String(plan.dollarsPerMonth * 100))).toEqual([]);
});

test('every claim is used', () => {
  expect(Object.keys(claims).filter((name) => filesWith(`claims.${name}`).length === 0)).toEqual(
    [],
  );
});

test('no claim is typed again in other content', () => {
  // A bare number such as 3 turns up innocently.
  const figures = Object.values(claims).filter((figure) => /\D/.test(figure));
  const content = filesWith(...figures).filter((path) => path.startsWith('src/content/'));
  expect(content).toEqual(['src/content/defaults/claims.ts']);
});

test('the plan lists twelve different features', () => {
  expect(new Set(planFeatures).size).toBe(12);
});
