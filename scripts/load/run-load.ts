import { setTimeout as sleep } from 'node:timers/promises';
import { sumOf } from '@/lib/engine/numbers';
import type { App } from '../harness/app';
import { audit, checkScreens } from '../harness/audit';
import { commandsDone, type Game } from '../harness/club';
import { describeTimes, residentMegabytes } from '../harness/figures';
import { postgresRows, sqliteRows } from '../harness/stored-rows';
import type { Trial } from '../harness/trial';
import { waitUntil } from '../harness/waiting';
import { judgeMemory, medianOf, type Sample } from './memory';
import { BEAT_MS, PacedGame } from './paced-game';

export interface LoadOptions {
  tables: number;
  screens: number;
  minutes: number;
  seed: number;
  postgres: boolean;
}

const SAMPLE_SECONDS = 2;
const MOST_LATE_PERCENT = 1;
const STEPS_TO_UNDO = 10;

async function watchMemory(app: App, games: readonly Game[], minutes: number): Promise<Sample[]> {
  const began = performance.now();
  const samples: Sample[] = [];
  for (let second = SAMPLE_SECONDS; second <= minutes * 60; second += SAMPLE_SECONDS) {
    await sleep(Math.max(0, began + second * 1000 - performance.now()));
    samples.push({ second, megabytes: await residentMegabytes(app) });
    if (second % 60 > 0) continue;
    const median = medianOf(samples.slice(-60 / SAMPLE_SECONDS)).toFixed(0);
    console.log(`Minute ${second / 60}: ${median} MB resident, ${commandsDone(games)} commands.`);
  }
  return samples;
}

function judgePlay(trial: Trial, paced: readonly PacedGame[]): void {
  const answerTimes = paced.flatMap((each) => each.answerTimes);
  const viewTimes = paced.flatMap((each) => each.viewTimes);
  const late = sumOf(paced, (each) => each.late);
  const failed = sumOf(paced, (each) => each.failedTries);
  console.log(`${answerTimes.length} commands answered: ${describeTimes(answerTimes)}.`);
  console.log(`${viewTimes.length} views on their last screen: ${describeTimes(viewTimes)}.`);
  console.log(`${failed} requests failed, and ${late} were sent more than a second late.`);
  trial.require(failed === 0, `${failed} requests failed.`);
  trial.require(
    late <= (answerTimes.length * MOST_LATE_PERCENT) / 100,
    `The rate was not kept: over ${MOST_LATE_PERCENT}% of commands were a second late.`,
  );
}

export async function runLoad(trial: Trial, options: LoadOptions): Promise<void> {
  const { tables, screens, minutes, seed, postgres } = options;
  const databaseUrl = postgres ? await (await trial.startCluster()).newDatabase() : undefined;
  const app = await trial.startApp({ databaseUrl });
  const games = await trial.openClub(app, tables, seed);
  for (const game of games) await game.addScreens(app.loopbackOrigin, screens);
  const paced = games.map((game) => new PacedGame(game));
  trial.atEnd(() => paced.forEach((each) => each.close()));
  await waitUntil('every stream was open', () => paced.every(({ isReady }) => isReady));

  const printedBefore = app.output.length;
  const began = performance.now();
  const [samples] = await Promise.all([
    watchMemory(app, games, minutes),
    // The tables' beats are spread evenly over the second.
    ...paced.map((each, place) => each.play(began + (place * BEAT_MS) / tables, minutes * 60)),
  ]);

  await Promise.all(games.map(checkScreens));
  await Promise.all(paced.map((each) => each.checkStreams()));
  judgePlay(trial, paced);
  const memory = judgeMemory(samples);
  console.log(memory.words);
  trial.require(memory.isLevel, 'Memory is not level.');
  trial.require(app.output.length === printedBefore, 'The server logged something.');
  const stored = databaseUrl ? postgresRows(databaseUrl) : sqliteRows(app.dataFolder);
  trial.fail(...(await audit(games, stored, STEPS_TO_UNDO)));
}
