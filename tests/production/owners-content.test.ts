import { readFileSync } from 'node:fs';
import { unzipSync } from 'fflate';
import { expect, test } from 'vitest';
import { phonePhoto } from '#tests/support/pictures.ts';
import { inRepo, launch } from '#tests/support/server.ts';
import { checkoutCopy } from './checkout-copy.ts';

const brand = 'src/content/brand.ts';

// The files that the first release's docs told an owner to edit, from `git archive 65cc3d8`.
const released = Object.entries(
  unzipSync(readFileSync(new URL('first-release-content.zip', import.meta.url))),
).filter(([file]) => file.endsWith('.ts'));

function releasedCheckout() {
  const site = checkoutCopy();
  for (const [file, content] of released) site.write(file, content);
  return site;
}

test(
  'content edited as the first release described still builds',
  { timeout: 600_000 },
  async () => {
    const site = releasedCheckout();
    site.edit(brand, "'Clerestory'", "'Lantern & Lamb'");
    site.edit(brand, 'hello@example.com', 'hello@lanternandlamb.example');
    site.edit(brand, /202 555 0142/g, '303 555 0177');
    site.edit(brand, "{ location: 'F", "{ name: 'Your Name', photo: '/team/you.jpg', location: 'F");
    site.write('public/team/you.jpg', await phonePhoto(800, 600));
    site.edit('src/content/team.ts', 'Co-founder, Creative', 'Head of Craft');
    site.edit('supabase/functions/_shared/domain/plan.ts', '= 997', '= 1200');
    site.edit(
      'src/content/videos/home.ts',
      "...sampleFilm('morning-mercies')",
      "url: 'https://www.youtube.com/shorts/AbCdEfGhIjK'",
    );
    await site.build();

    expect(site.read('dist/index.html')).toMatch(
      /Lantern &amp; Lamb.*AbCdEfGhIjK.*tel:\+13035550177/s,
    );
    expect(site.read('dist/pricing.html')).toContain('$1,200');
    expect(site.read('dist/team.html')).toMatch(/portrait-1\.webp.*Your Name.*Head of Craft/s);
    expect(site.read('supabase/functions/_shared/server/mail/brand.gen.ts')).toContain('Lantern &');
    await site.run('node_modules/typescript/bin/tsc');
  },
);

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
  site.write(brand, `export const brand = { founders: ${JSON.stringify(people)} };`);
  const printed = await site.run(
    '--input-type=module',
    '--eval',
    `import { team } from '#content/team.ts';
     console.log(JSON.stringify([team.hero.title, team.founders.map(({ role }) => role)]))`,
  );
  expect(JSON.parse(printed)).toEqual([title, roles]);
});

test.each([
  [brand, "'Clerestory'", "'St. Mary's Media'", 16, 'Put the text in double quotes'],
  [brand, "email: '", "emial: '", 17, 'There is no field called emial'],
  [brand, "'https://www.tiktok", "'www.tiktok", 24, 'starting with https://'],
  [brand, "{ location: 'P", "{ photo: 'us.jpg', location: 'P", 26, 'There is no file "us.jpg"'],
  [brand, /^/, "export const colors = { accent: 'orange' };\n", 1, 'nearest colour that passes'],
  ['src/content/home.ts', "title: 'Preach", "titel: 'Preach", 18, 'needs a field called title'],
  ['src/content/home.ts', "Preach it once.',", "Preach it once.'", 21, 'on the line above'],
])(
  'in %s, %s typed as %s names line %i',
  { timeout: 180_000 },
  async (file, from, to, line, says) => {
    const site = releasedCheckout();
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
