import { execFileSync } from 'node:child_process';
import { existsSync, readdirSync, rmSync } from 'node:fs';
import { expect, onTestFinished, test, vi } from 'vitest';
import { claims } from '#content/claims.ts';
import { inWords } from '#config/yaml/schema.ts';
import { inRepo, launch } from '#tests/support/server.ts';
import { media } from '#tests/support/showcases.ts';
import { checkoutCopy } from './checkout-copy.ts';

vi.setConfig({ testTimeout: 600_000 });

const file = 'agency/agency.yaml';

test.each([
  ['', 'One studio,', []],
  ['  - name: Test Owner', 'One studio,', ['Founder']],
  [
    '  - A\n  - B\n  - role: Editor',
    'One team,',
    ['Co-founder, Strategy', 'Co-founder, Creative', 'Editor'],
  ],
])('the team %j is introduced truly', async (people, title, roles) => {
  const site = checkoutCopy();
  site.write(file, `team:\n${people}`);
  const printed = await site.run(
    '--input-type=module',
    '--eval',
    `await (await import('#scripts/agency/write.ts')).writeAgency();
     const { team } = await import('#content/team.ts');
     console.log(JSON.stringify([team.hero.title, team.founders.map(({ role }) => role)]))`,
  );
  expect(JSON.parse(printed)).toEqual([title, roles]);
});

test.each([
  ['emial: a@b.example', 'line 2: "emial" is not a setting'],
  ['colors:\n  accent: orange', 'line 3: with this accent colour some text is hard to read'],
  ['team:\n  - name: A\n    photo: us.jpg', 'line 4: there is no file "us.jpg"'],
  ['home videos: https://youtu.be/', 'line 2: this link does not lead to one video'],
])('%j stops the build, with its line', async (typed, says) => {
  const site = checkoutCopy();
  site.write(file, `name: Valo\n${typed}`);
  const { code, stderr } = await site.node('scripts/generate.ts');
  expect([code, stderr]).toEqual([1, expect.stringContaining(`${file}, ${says}`)]);
  expect(stderr).not.toMatch(/^\s+at |node_modules/m);
});

test('with every claim blank and no positions, no page keeps a trace of one', async () => {
  const site = checkoutCopy();
  const blanks = Object.keys(claims).map((key) => `  ${inWords(key)}:\n`);
  site.write(file, `positions:\nadd-ons:\nsample pages: no\nclaims:\n${blanks.join('')}`);
  await site.build();
  const pages = readdirSync(site.at('dist'), { recursive: true }).filter((name) =>
    name.endsWith('.html'),
  );
  expect(pages.filter((name) => /jobs|terms|scbcny/.test(name))).toEqual([]);
  const traces =
    /spots? left|churches served|satisfaction|uptime|hours saved|more engagement| languages|-step|is the goal|open positions|add-ons|In numbers|within +hours|bring +of|clips a month|undefined|<(p|ul|li|h\d)( [^>]*)?><\/\2>/gi;
  for (const page of pages) {
    const [main] = /<main.*<\/main>/s.exec(site.read(`dist/${page}`));
    expect.soft(main.match(traces), page).toBeNull();
  }
});

test('an owner’s checkout takes a new release with git pull, and tests still see the defaults', async () => {
  const site = checkoutCopy();
  const git = (...args: string[]) =>
    String(
      execFileSync('git', ['-c', 'user.name=Test', '-c', 'user.email=test@example.org', ...args], {
        cwd: site.at(''),
        stdio: 'pipe',
      }),
    );
  site.write('.gitignore', `${site.read('.gitignore')}node_modules\n`);
  git('init', '-b', 'main');
  git('add', '.');
  git('commit', '-m', 'A release');
  git('switch', '-c', 'next');
  site.edit('src/content/home.ts', 'Preach it once.', 'Preach it today.');
  site.edit('src/content/defaults/claims.ts', "'200+'", "'300+'");
  git('commit', '-am', 'The next release');
  git('switch', 'main');

  async function home() {
    const server = site.start('npm', ['start']);
    onTestFinished(async () => void (await server.kill('SIGTERM')));
    const html = await (await fetch(await server.printing(/running at (\S+)\n/))).text();
    await server.kill('SIGTERM');
    return html;
  }
  await site.run('cli/clerestory.mjs', 'init');
  site.edit(file, /^name:/m, 'name: Valo Media');
  site.edit(file, /^price:/m, 'price: $$1,200');
  site.edit(file, '200+', '40+');
  expect(await home()).toMatch(/Valo Media.*Preach it once.*40\+/s);
  expect(git('status', '--porcelain')).toBe('?? agency/\n');
  git('pull', '.', 'next');
  expect(await home()).toMatch(/Valo Media.*Preach it today.*40\+/s);

  await site.run('scripts/bootstrap.mjs', '--defaults', 'build');
  expect(site.read('.generated/defaults/pricing.html')).toMatch(/Clerestory.*\$997/s);
  expect(site.read('dist/pricing.html')).toMatch(/Valo Media.*\$1,200/s);
  await site.run('cli/clerestory.mjs', 'showcase', 'list');
  expect(
    site.read('supabase/functions/_shared/domain/plan.gen.ts'),
    'a command undoes it',
  ).toContain('1200');
});

test('under npm start, each church’s page follows its folder, whatever is wrong in another', async () => {
  const site = checkoutCopy();
  const [good, bad] = ['grace-7k2m9p4q3xwzbc', 'hope-8k2m9p4q3xwzbc'];
  site.write(`showcases/${good}/showcase.yaml`, 'church: Grace');
  site.write(`showcases/${bad}/showcase.yaml`, 'church: Hope\nmesage: Hello');
  const server = site.start('npm', ['start']);
  onTestFinished(async () => void (await server.kill('SIGTERM')));
  const url = await server.printing(/running at (\S+)\n/);
  const page = async (name: string) => (await fetch(`${url}/for/${name}`)).text();
  const patiently = { timeout: 120_000 };
  expect(server.output()).toContain(`${bad}/showcase.yaml, line 2`);
  expect(await page(bad)).toContain('Page not found');

  site.write(`showcases/${good}/A new picture.jpg`, media.picture);
  await expect.poll(() => page(good), patiently).toContain('A new picture');
  site.write(`showcases/${bad}/showcase.yaml`, 'church: Hope\nmessage: Mended');
  await expect.poll(() => page(bad), patiently).toContain('Mended');
  rmSync(site.at(`showcases/${good}`), { recursive: true });
  await expect.poll(() => page(good), patiently).toContain('Page not found');
  expect(existsSync(site.at(`dist/showcases/${good}`))).toBe(false);
  expect(server.output().match(/Building the site/g)).toHaveLength(1);
});

test('a secret under a VITE_ name stops the build, which does not print it', async () => {
  const build = launch(process.execPath, ['--import', 'tsx', 'scripts/build.ts'], inRepo(''), {
    VITE_STRIPE_KEY: 'sk_test_123',
  });
  const { code, stderr } = await build.ended;
  expect([code, stderr]).toEqual([1, expect.stringContaining('VITE_STRIPE_KEY holds a secret')]);
  expect(build.output()).not.toContain('sk_test_123');
});
