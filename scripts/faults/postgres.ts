import { setTimeout as sleep } from 'node:timers/promises';
import { seededDice } from '@/lib/dice';
import { audit, checkScreens } from '../harness/audit';
import { commandsDone, playFlatOut } from '../harness/club';
import { postgresRows } from '../harness/stored-rows';
import type { Trial } from '../harness/trial';
import { Caught } from './caught';
import { randomMoment } from './random-moment';

const TABLES = 6;
const ROUNDS = 3;
const LONGEST_OUTAGE_MS = 2000;

/** Commands go to one process, and each table has a screen on that one and on another. */
export async function restartPostgres(trial: Trial, seed: number): Promise<void> {
  const dice = seededDice(`postgres:${seed}`);
  const cluster = await trial.startCluster();
  const databaseUrl = await cluster.newDatabase();
  const forGms = await trial.startApp({ databaseUrl });
  const games = await trial.openClub(forGms, TABLES, seed);
  const forScreens = await trial.startApp({ databaseUrl });
  for (const game of games) {
    for (const { loopbackOrigin } of [forScreens, forGms]) await game.addScreens(loopbackOrigin, 1);
  }
  await Promise.all(games.map(checkScreens));

  async function outage(ending: Promise<void>): Promise<void> {
    await ending;
    await sleep(dice(LONGEST_OUTAGE_MS));
    await cluster.start();
  }

  const faults = Object.entries({
    'stops of PostgreSQL': () => outage(cluster.stop()),
    'crashes of PostgreSQL': () => outage(cluster.crash()),
    "kills of the GMs' process": () => forGms.restart(),
    'kills of the other process': () => forScreens.restart(),
  }).map(([name, strike]) => ({ name, strike, caught: new Caught() }));

  for (let round = 0; round < ROUNDS; round++) {
    for (const { strike, caught } of faults) {
      const finishPlay = playFlatOut(games);
      await randomMoment(games, dice);
      caught.note(games);
      const striking = strike();
      // Play ends with the commands that the fault held up, so no later notice helps a screen.
      await sleep(100);
      await Promise.all([striking, finishPlay()]);
      await Promise.all(games.map(checkScreens));
      await Promise.all(games.map(({ witness }) => witness.compare()));
    }
  }

  for (const { name, caught } of faults) console.log(caught.describe(name));
  console.log(`${commandsDone(games)} commands acknowledged.`);
  const hasCaught = faults.some(({ caught }) => caught.count > 0);
  trial.require(hasCaught, 'No fault caught a command, so nothing was shown.');
  // The other process has played no part, so it must learn each table from the database.
  for (const { table } of games) table.gm.origin = forScreens.loopbackOrigin;
  trial.fail(...(await audit(games, postgresRows(databaseUrl))));
}
