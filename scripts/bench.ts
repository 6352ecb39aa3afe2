// How quick the production build is, beside what it should be: npm run bench -- --help
import { Command, Option } from 'commander';
import { timeKeys } from './bench/keys';
import { timeLaunch } from './bench/launch';
import { weighMemory } from './bench/memory';
import { timeOpening } from './bench/opening';
import { Scoreboard } from './bench/scoreboard';
import { weighScripts } from './bench/scripts';
import { Stage } from './bench/stage';
import { BAD_USAGE, FAILED, Trial } from './harness/trial';
import { wholeNumber } from './whole-number';

const PARTS = {
  keys: { title: 'From a key to the screens', measure: timeKeys },
  opening: { title: 'Opening pages, and searching', measure: timeOpening },
  scripts: { title: 'Script loaded', measure: weighScripts },
  memory: { title: 'Memory', measure: weighMemory },
  launch: { title: 'Launch', measure: timeLaunch },
};

const options = new Command('npm run bench --')
  .description('Measures the production build in real browsers, and holds it to its targets.')
  .addOption(new Option('--only <parts...>', 'measures no others').choices(Object.keys(PARTS)))
  .option('--presses <count>', 'key presses at each table', wholeNumber(20, 5000), 200)
  .exitOverride(({ exitCode }) => process.exit(exitCode === 0 ? 0 : BAD_USAGE))
  .parse()
  .opts<{ only?: string[]; presses: number }>();

const board = new Scoreboard();
let hasRun = true;
for (const [name, { title, measure }] of Object.entries(PARTS)) {
  if (options.only && !options.only.includes(name)) continue;
  const run = (trial: Trial): Promise<void> => measure(new Stage(trial), board, options);
  if (!(await Trial.run(title, run, { praise: '' }))) hasRun = false;
}
console.log(`\n${board.report()}`);
process.exit(hasRun && board.isAllMet ? 0 : FAILED);
