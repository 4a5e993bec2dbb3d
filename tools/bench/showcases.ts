// Builds a copy of the project with more and more showcases, each a free sample of twelve files.
// Then it runs `npm start`, and times a change to one of them until its page shows it.
import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { loadavg } from 'node:os';
import { setTimeout as sleep } from 'node:timers/promises';
import { parseArgs } from 'node:util';
import { newName } from '#config/showcase/names.ts';
import { template } from '#cli/commands/showcase/template.ts';
import { projectCopy } from '#tests/support/project-copy.ts';
import { phonePhoto } from '#tests/support/pictures.ts';
import { aWeekOfContent, drop } from '#tests/support/showcases.ts';

const { values } = parseArgs({ options: { counts: { type: 'string', default: '50,200' } } });
const counts = values.counts.split(',').map(Number);
if (!counts.every((count, at) => Number.isInteger(count) && count > (counts[at - 1] ?? 0))) {
  console.error('--counts takes rising whole numbers, such as 50,200.');
  process.exit(1);
}

const project = projectCopy();

// Other work on the machine stretches the time on the clock, but hardly the processor's.
const reportUsage = `data:text/javascript,process.on('exit', () => console.log(JSON.stringify(process.resourceUsage())))`;

async function build() {
  const start = performance.now();
  const printed = await project.run('--import', reportUsage, 'scripts/build.ts');
  const usage: NodeJS.ResourceUsage = JSON.parse(printed.trim().split('\n').at(-1) ?? '');
  return {
    seconds: (performance.now() - start) / 1000,
    cpu: (usage.userCPUTime + usage.systemCPUTime) / 1e6,
    megabytes: usage.maxRSS / 1000,
  };
}

/** The HTML holds the time of its build, so it is compared by length, and the scripts by content. */
function home() {
  const html = readFileSync(project.at('dist/index.html'));
  const scripts = [...new Set(html.toString().match(/\/assets\/[\w.-]+\.js/g))];
  const code = Buffer.concat(scripts.map((file) => readFileSync(project.at(`dist${file}`))));
  const hash = createHash('sha256').update(code).digest('hex').slice(0, 8);
  return `${html.length} + ${code.length} (${hash})`;
}

async function timeChanges() {
  const server = project.start('npm', ['start']);
  try {
    const url = await server.printing(/running at (\S+)\n/);
    const rows = [];
    for (const [turn, name] of readdirSync(project.at('showcases')).slice(1, 7).entries()) {
      const words = `Changed in turn ${turn}`;
      const [change, file, content] =
        turn % 2
          ? ['12-megapixel picture', `${words}.jpg`, await phonePhoto()]
          : ['Caption', '01 Stay joined.txt', words];
      const start = performance.now();
      project.write(`showcases/${name}/${file}`, content);
      while (!(await (await fetch(`${url}/for/${name}`)).text()).includes(words)) await sleep(50);
      rows.push({
        Change: change,
        'Served after, s': Math.round((performance.now() - start) / 100) / 10,
      });
      await sleep(1000);
    }
    console.table(rows);
    if (rows.some((row) => row['Served after, s'] > 5)) {
      console.error('A change took over 5 s.');
      process.exitCode = 1;
    }
  } finally {
    await server.kill('SIGTERM');
  }
}

try {
  await project.run('scripts/bootstrap.mjs', 'generate');
  const rows = [];
  let [made, cpuAlone] = [0, 0];
  for (const count of [0, ...counts]) {
    for (; made < count; made += 1) {
      const church = `Benchmark Church ${made}`;
      const files = { ...aWeekOfContent, 'showcase.yaml': template(church, { freeSample: true }) };
      drop(project.at(`showcases/${newName(church)}`), files);
    }
    const { seconds, cpu, megabytes } = await build();
    cpuAlone ||= cpu;
    rows.push({
      'Showcases added': count,
      'Build, s': Math.round(seconds),
      'CPU, s': Math.round(cpu),
      'CPU a showcase, ms': count && Math.round(((cpu - cpuAlone) / count) * 1000),
      'Memory, MB': Math.round(megabytes),
      'Home’s HTML + scripts, bytes': home(),
      Load: Number(loadavg()[0]?.toFixed(1)),
    });
  }
  console.table(rows);
  if (new Set(rows.map((row) => row['Home’s HTML + scripts, bytes'])).size > 1) {
    console.error('Home changed with the number of showcases.');
    process.exitCode = 1;
  }
  await timeChanges();
} finally {
  project.remove();
}
