import { expect, test } from 'vitest';
import { inRepo, launch } from '#tests/support/server.ts';
import { checkoutCopy } from './checkout-copy.ts';

const brand = 'src/content/brand.ts';
const team = 'src/content/team.ts';

test.each([
  [[], 'One studio,', []],
  [[{ name: 'Test Owner' }], 'One studio,', ['Founder']],
  [
    [{}, {}, { role: 'Editor' }],
    'One team,',
    ['Co-founder, Strategy', 'Co-founder, Creative', 'Editor'],
  ],
])('the team %j is introduced truly', async (people, title, roles) => {
  const site = checkoutCopy();
  site.edit(team, /(?<=founders: Founder\[\] = )[^;]+/, JSON.stringify(people));
  const printed = await site.run(
    '--input-type=module',
    '--eval',
    `import { team } from '#content/team.ts';
     console.log(JSON.stringify([team.hero.title, team.founders.map(({ role }) => role)]))`,
  );
  expect(JSON.parse(printed)).toEqual([title, roles]);
});

test.each([
  [brand, /(?<=name: )['"].*/, "'St. Mary's Media',", 'Put the text in double quotes'],
  [brand, "email: '", "emial: '", 'There is no field called emial'],
  [brand, /(?<=accent: )'.*'/, "'orange'", 'nearest colour that passes'],
  [team, /(?<=founders: Founder\[\] = \[)/, "{ photo: 'us.jpg' }, ", 'There is no file "us.jpg"'],
  [
    'src/content/home.ts',
    /hero = \{(.*?)title:/s,
    'hero = {$1titel:',
    'needs a field called title',
  ],
])(
  'in %s, %s typed as %s is reported with its line',
  { timeout: 180_000 },
  async (file, from, to, says) => {
    const site = checkoutCopy();
    const line = site.read(file).split(from)[0].split('\n').length;
    site.edit(file, from, to);
    const { code, stderr } = await site.node('scripts/generate.ts');
    expect(code).toBe(1);
    expect(stderr).toContain(`${file}, line ${line}: `);
    expect(stderr).toContain(says);
    expect(stderr).not.toMatch(/^\s+at |node_modules/m);
  },
);

test('a secret under a VITE_ name stops the build, which does not print it', async () => {
  const build = launch(process.execPath, ['--import', 'tsx', 'scripts/build.ts'], inRepo(''), {
    VITE_STRIPE_KEY: 'sk_test_123',
  });
  const { code, stderr } = await build.ended;
  expect([code, stderr]).toEqual([1, expect.stringContaining('VITE_STRIPE_KEY holds a secret')]);
  expect(build.output()).not.toContain('sk_test_123');
});
