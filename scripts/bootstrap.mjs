// Makes a checkout ready, doing only what is out of date. It runs before anything is installed, so it
// has no dependencies, and it writes to stderr, so that `npm run -s leads -- --json` stays clean.
//
//   node scripts/bootstrap.mjs            install packages
//   node scripts/bootstrap.mjs generate   and then read agency/, and generate styles and artwork
//   node scripts/bootstrap.mjs build      and then build the site
//   node scripts/bootstrap.mjs preview    or the same build, calling no real service
//   node scripts/bootstrap.mjs build desk and then build the owner's desk too
//
//   --defaults  Ignore the owner's files, as the tests do (see config/defaults.ts)
//   --retry     Try again for what `generate` could not get last time, such as a thumbnail
import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

process.chdir(fileURLToPath(new URL('..', import.meta.url)));

const args = process.argv.slice(2);
if (args.includes('--defaults')) process.env.CLERESTORY_DEFAULTS = '1';
const usesDefaults = process.env.CLERESTORY_DEFAULTS === '1';

const read = (path) => (existsSync(path) ? readFileSync(path, 'utf8') : '');

// `npx clerestory` in a checkout runs `prepare` first, and hides its output. If that failed, npx
// would exit silently with a broken cache. So this succeeds, and the command itself reports the
// error.
const isForNpx =
  process.env.npm_command === 'exec' && process.env.npm_lifecycle_event === 'prepare';

function fail(message) {
  console.error(message);
  process.exit(isForNpx ? 0 : 1);
}

function npm(command) {
  // `npm pack --dry-run` and `npm install --global` pass their flags down to this script.
  const env = { ...process.env, npm_config_dry_run: 'false', npm_config_global: 'false' };
  const { status } = spawnSync(`npm ${command}`, { shell: true, env, stdio: ['ignore', 2, 2] });
  if (status !== 0) fail(`\`npm ${command}\` failed. Its reason is above.`);
}

/** npm records what it installed. Optional packages are missing when they are for another system. */
function packagesAreStale() {
  const installed = JSON.parse(read('node_modules/.package-lock.json') || '{}').packages ?? {};
  return Object.entries(JSON.parse(read('package-lock.json')).packages).some(
    ([path, { version, optional }]) =>
      path !== '' && (installed[path] ? installed[path].version !== version : !optional),
  );
}

// Every folder that holds code, by the compiler's own list, so that a new one cannot be missed.
const sources = [
  ...JSON.parse(read('tsconfig.json')).include.filter(existsSync),
  ...readdirSync('.').filter((name) => /^\w.*\.ts$|^(package|tsconfig).*\.json$/.test(name)),
  '.env.example',
  'public',
];
const notSources = /^public\/(art|brand)$|\.gen\.ts$|^(agency|supabase).*\/\./;

function* filesUnder(path) {
  if (!existsSync(path) || notSources.test(path)) return;
  if (!statSync(path).isDirectory()) yield path;
  else for (const name of readdirSync(path).sort()) yield* filesUnder(`${path}/${name}`);
}

function fingerprint() {
  const hash = createHash('sha256');
  for (const source of sources) {
    for (const file of filesUnder(source)) hash.update(file).update(readFileSync(file));
  }
  // Videos can be gigabytes, so a file's size and time stand for its bytes.
  for (const file of usesDefaults ? [] : filesUnder('agency')) {
    const { size, mtimeMs } = statSync(file);
    hash.update(`${file} ${size} ${mtimeMs}`);
  }
  return hash.digest('hex');
}

/** Only `VITE_` settings reach the site. */
function siteSettings() {
  const fromFile = (usesDefaults ? '' : read('.env')).replaceAll('\0', '').split(/[\r\n]/);
  const fromShell = Object.entries(process.env).filter(([name]) => name.startsWith('VITE_'));
  const settings = [...fromFile.filter((line) => line.includes('VITE_')), ...fromShell.sort()];
  return createHash('sha256').update(JSON.stringify(settings)).digest('hex');
}

const provisionalMark = '.generated/agency/provisional';

/** The folders are those of scripts/site/target.ts. */
function site(saying, flags, ownFolder, defaultsName) {
  const folder = usesDefaults ? `.generated/${defaultsName}` : ownFolder;
  const name = folder.split('/').at(-1);
  return {
    name,
    saying,
    script: ['scripts/build.ts', '--keep-going', ...flags],
    settings: () => `${siteSettings()} ${existsSync(provisionalMark)}`,
    outputs: [`${folder}/index.html`, `.generated/sites/${name}/record.json`],
  };
}

const steps = {
  generate: {
    name: 'generate',
    saying: 'Generating styles and artwork…',
    script: ['scripts/generate.ts'],
    outputs: [
      '.generated/content.json',
      '.generated/panda',
      'public/art',
      'supabase/functions/_shared/domain/plan.gen.ts',
    ],
    isDue: args.includes('--retry') && existsSync(provisionalMark),
  },
  build: site('Building the site…', [], 'dist', 'defaults'),
  preview: site(
    'Building a preview of the site…',
    ['--preview'],
    '.generated/preview',
    'defaults-preview',
  ),
  desk: {
    name: 'desk',
    saying: 'Building the desk…',
    script: ['scripts/build-desk.ts'],
    outputs: ['.generated/desk/index.html'],
  },
};

function runIfStale({ name, saying, script, settings, outputs, isDue }, sourcesNow) {
  const stampFile = `.generated/${name}.stamp`;
  const inputs = sourcesNow + (settings?.() ?? '');
  // The stamp holds the output's time, to notice a rebuild by hand that may have had other settings.
  const stamp = () => outputs.every(existsSync) && `${inputs} ${statSync(outputs[0]).mtimeMs}`;
  if (read(stampFile) === stamp() && !isDue) return;
  console.error(saying);
  const { status } = spawnSync(process.execPath, ['--import', 'tsx', ...script], {
    stdio: ['ignore', 2, 2],
  });
  if (status !== 0) fail('That failed. Its reason is above.');
  mkdirSync('.generated', { recursive: true });
  writeFileSync(stampFile, stamp() || '');
}

const [major, minor] = process.versions.node.split('.').map(Number);
if (major < 20 || (major === 20 && minor < 19))
  fail(`Clerestory needs Node 20.19 or later. This is ${process.version}.`);

if (packagesAreStale()) {
  console.error('Installing packages…');
  npm('ci --include=dev --ignore-scripts --no-audit --no-fund');
}
const asked = args.filter((word) => !word.startsWith('--'));
if (asked.length > 0) {
  const sourcesNow = fingerprint();
  for (const name of new Set(['generate', ...asked])) runIfStale(steps[name], sourcesNow);
}
