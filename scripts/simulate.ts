// Plays every rule set at random through the real routes: npm run simulate -- --help
import { existsSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { Command, Option } from 'commander';
import { startVitest } from 'vitest/node';
import { sumOf } from '@/lib/engine/numbers';
import { formatNumber } from '@/lib/engine/words';
import { RULE_SETS } from '@/lib/rulesets/registry';
import { neverDone, PLAN_VARIABLE, type Plan, type Totals } from '@/lib/server/simulation/totals';
import { wholeNumber } from './whole-number';

interface Options {
  seeds?: number;
  steps: number;
  seed?: number;
  rules?: string;
}

const FAILED = 1;
const BAD_USAGE = 2;
const USUAL_SEEDS = 7;
const USUAL_STEPS = 600;
const RULE_SET_IDS = RULE_SETS.map(({ id }) => id);

function planOf({ seeds, seed, steps, rules }: Options): Plan {
  const length = seeds ?? (seed === undefined ? USUAL_SEEDS : 1);
  return {
    ruleSetIds: rules ? [rules] : RULE_SET_IDS,
    seeds: Array.from({ length }, (_, place) => (seed ?? 1) + place),
    steps,
  };
}

/** The games are tests, since they use the tests' helpers. Null if they could not be run. */
async function play(plan: Plan): Promise<Totals | null> {
  const folder = mkdtempSync(path.join(tmpdir(), 'tablewright-simulation-'));
  const totalsFile = path.join(folder, 'totals.json');
  try {
    await startVitest('test', ['lib/server/simulation/simulation.test.ts'], {
      watch: false,
      reporters: ['dot'],
      env: { [PLAN_VARIABLE]: JSON.stringify({ ...plan, totalsFile }) },
    });
    return existsSync(totalsFile) ? (JSON.parse(readFileSync(totalsFile, 'utf8')) as Totals) : null;
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}

function printRow(name: string, ...cells: (string | number)[]): void {
  const words = cells.map((cell) => (typeof cell === 'number' ? formatNumber(cell) : cell));
  console.log(name.padEnd(34) + words.map((each) => each.padStart(9)).join(''));
}

function printTotals(totals: Totals, games: number): void {
  const commands = Object.entries(totals.commands);
  const totalOf = (outcome: 'done' | 'refused'): number =>
    sumOf(commands, ([, counts]) => counts[outcome]);
  printRow('Command', 'Done', 'Refused');
  for (const [name, { done, refused }] of commands) printRow(name, done, refused);
  printRow('All commands', totalOf('done'), totalOf('refused'));

  console.log();
  printRow('Move', 'Steps');
  for (const [name, count] of Object.entries(totals.moves).sort()) printRow(name, count);
  printRow('All moves', totals.steps);

  const missed = neverDone(totals);
  console.log(`\nKinds of command done: ${commands.length - missed.length} of ${commands.length}.`);
  if (missed.length > 0) console.log(`Never done: ${missed.join(', ')}.`);
  console.log(`Games: ${games}. Failed: ${games - totals.games}.`);
}

const options = new Command('npm run simulate --')
  .description('Plays the sample campaigns at random, and checks the table after every step.')
  .option(
    '--seeds <count>',
    `games of each rule set (default: ${USUAL_SEEDS})`,
    wholeNumber(1, 10_000),
  )
  .option('--steps <count>', 'moves in each game', wholeNumber(1, 100_000), USUAL_STEPS)
  .option(
    '--seed <number>',
    'only this seed, or with --seeds the first',
    wholeNumber(0, 2 ** 31 - 1),
  )
  .addOption(new Option('--rules <id>', 'only this rule set').choices(RULE_SET_IDS))
  .exitOverride(({ exitCode }) => process.exit(exitCode === 0 ? 0 : BAD_USAGE))
  .parse()
  .opts<Options>();

const plan = planOf(options);
const games = plan.seeds.length * plan.ruleSetIds.length;
const totals = await play(plan);
if (totals) printTotals(totals, games);
if (totals?.games !== games) process.exitCode = FAILED;
