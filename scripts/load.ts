// A whole club's evening on one server: npm run load -- --help
import { Command } from 'commander';
import { BAD_USAGE, FAILED, Trial } from './harness/trial';
import { runLoad, type LoadOptions } from './load/run-load';
import { wholeNumber } from './whole-number';

const options = new Command('npm run load --')
  .description('Plays a command a second at each table. Nothing may fail, be lost or leak.')
  .option('--tables <count>', 'how many tables play', wholeNumber(1, 1000), 50)
  .option('--screens <count>', "players' screens at each table", wholeNumber(1, 200), 6)
  .option('--minutes <count>', 'how long they play', wholeNumber(2, 1440), 10)
  .option('--seed <number>', 'decides the play', wholeNumber(0, 2 ** 31 - 1), 1)
  .option('--postgres', 'on a throwaway PostgreSQL, and not SQLite', false)
  .exitOverride(({ exitCode }) => process.exit(exitCode === 0 ? 0 : BAD_USAGE))
  .parse()
  .opts<LoadOptions>();

const { tables, screens, minutes, postgres } = options;
const title = `${tables} tables with ${screens} screens each, for ${minutes} minutes, on ${postgres ? 'PostgreSQL' : 'SQLite'}`;
const hasPassed = await Trial.run(title, (trial) => runLoad(trial, options));
// After a failure, other tables may still be keeping their schedule.
process.exit(hasPassed ? 0 : FAILED);
