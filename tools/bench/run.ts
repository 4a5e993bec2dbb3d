// npm run bench -- [pages] [--only loads|tasks|interactions] [--route /pricing ...]
//                  [--runs 3] [--cpu 4] [--site FOLDER] [--against FOLDER]
// npm run bench -- backend | backup | calendar | desk | showcases [--counts 50,200]
import { argv } from 'node:process';

const suites = ['pages', 'backend', 'backup', 'calendar', 'desk', 'showcases'];
const [suite = 'pages'] = argv[2]?.startsWith('-') ? [] : argv.splice(2, 1);

if (suites.includes(suite)) {
  await import(`./${suite}.ts`);
} else {
  console.error(`There is no benchmark called ${suite}. Choose one of ${suites.join(', ')}.`);
  process.exitCode = 1;
}
