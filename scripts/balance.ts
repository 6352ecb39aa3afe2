// Plays Oddwater's fights through the engine and checks the win rates: npm run balance -- --help
import { Command, Option } from 'commander';
import { TIERS, type Tier } from '@/lib/rulesets/oddwater/tiers';
import { measure, missOf, TRIALS } from './balance/trials';
import { wholeNumber } from './whole-number';

interface Options {
  runs: number;
  seed: number;
  book?: string;
  tier?: Tier;
  fight: string;
}

const MISSED_A_TARGET = 1;
const BAD_USAGE = 2;

function printRow(fight: string, tier: string, figures: string[], miss: string | null): void {
  const cells = [fight.padEnd(30), tier.padEnd(8), ...figures.map((each) => each.padStart(8))];
  console.log(`${cells.join('')}${miss ? `  MISSED: ${miss}` : ''}`);
}

const books = [...new Set(TRIALS.map(({ book }) => String(book)))];
const tiers = [...new Set(TRIALS.map(({ tier }) => tier))];

const program = new Command('npm run balance --')
  .description("Plays the atlas's fights with the four usual heroes, and checks the win rates.")
  .option('--runs <count>', 'how often to play each fight', wholeNumber(1, 100_000), 200)
  .option('--seed <number>', 'the same seed gives the same table', wholeNumber(0, 2 ** 31 - 1), 1)
  .addOption(new Option('--book <number>', 'only this book').choices(books))
  .addOption(new Option('--tier <tier>', 'only this tier').choices(tiers))
  .option('--fight <text>', 'only the fights with this in their names', '')
  .exitOverride(({ exitCode }) => process.exit(exitCode === 0 ? 0 : BAD_USAGE))
  .parse();

const options = program.opts<Options>();
const chosen = TRIALS.filter(
  ({ book, tier, planned }) =>
    (options.book === undefined || options.book === String(book)) &&
    (options.tier === undefined || options.tier === tier) &&
    planned.name.toLowerCase().includes(options.fight.toLowerCase()),
);
if (chosen.length === 0)
  program.error('error: no fight matches. Only book 1 is played above Basic.');

let misses = 0;
printRow('Book and fight', 'Tier', ['Level', 'Won', 'Rounds', 'HP lost'], null);
for (const trial of chosen) {
  const { wonPercent, rounds, hpLostPercent } = measure(trial, options.runs, options.seed);
  const miss = missOf(trial.tier, wonPercent);
  if (miss) misses += 1;
  const figures = [
    String(trial.level),
    `${wonPercent.toFixed(1)}%`,
    rounds.toFixed(1),
    `${hpLostPercent.toFixed(0)}%`,
  ];
  printRow(`${trial.book} ${trial.planned.name}`, TIERS[trial.tier].name, figures, miss);
}
console.log(`\nRuns of each: ${options.runs}. Seed: ${options.seed}. Targets missed: ${misses}.`);
process.exitCode = misses > 0 ? MISSED_A_TARGET : 0;
