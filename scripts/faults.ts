// Breaks a real server in mid-play, and checks that nothing is lost: npm run faults -- --help
import { Argument, Command } from 'commander';
import { fillDisk } from './faults/disk';
import { killServer } from './faults/kill';
import { restartPostgres } from './faults/postgres';
import { hasOwnMounts, runWithOwnMounts } from './faults/small-disk';
import { stallScreens } from './faults/stall';
import { BAD_USAGE, FAILED, Trial } from './harness/trial';
import { wholeNumber } from './whole-number';

interface Options {
  kills: number;
  seed: number;
}

const FAULTS: Record<string, (options: Options) => Promise<boolean>> = {
  kill: (options) => Trial.run('kill -9 under load', (trial) => killServer(trial, options)),
  disk: ({ seed }) =>
    hasOwnMounts()
      ? Trial.run('A full disk', (trial) => fillDisk(trial, seed))
      : runWithOwnMounts(['disk', '--seed', String(seed)]),
  postgres: ({ seed }) =>
    Trial.run('PostgreSQL restarted', (trial) => restartPostgres(trial, seed)),
  stall: ({ seed }) => Trial.run('Screens that stop reading', (trial) => stallScreens(trial, seed)),
};

const program = new Command('npm run faults --')
  .description('Checks that every acknowledged command outlives a fault, whole and exactly once.')
  .addArgument(new Argument('[faults...]', 'only these').choices(Object.keys(FAULTS)))
  .option('--kills <count>', 'how often to kill the server', wholeNumber(1, 100_000), 200)
  .option('--seed <number>', 'decides the play and the moments', wholeNumber(0, 2 ** 31 - 1), 1)
  .exitOverride(({ exitCode }) => process.exit(exitCode === 0 ? 0 : BAD_USAGE))
  .parse();

let hasFailed = false;
for (const [name, run] of Object.entries(FAULTS)) {
  const isChosen = program.args.length === 0 || program.args.includes(name);
  if (isChosen && !(await run(program.opts<Options>()))) hasFailed = true;
}
// After a failure, a table may still be repeating a command to a server that has gone.
process.exit(hasFailed ? FAILED : 0);
