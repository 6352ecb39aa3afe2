import { seededDice } from '@/lib/dice';
import { audit, checkScreens } from '../harness/audit';
import { commandsDone, playFlatOut } from '../harness/club';
import { sqliteRows } from '../harness/stored-rows';
import type { Trial } from '../harness/trial';
import { Caught } from './caught';
import { randomMoment } from './random-moment';

const TABLES = 6;
const REPORT_EVERY = 20;

export async function killServer(
  trial: Trial,
  { kills, seed }: { kills: number; seed: number },
): Promise<void> {
  const dice = seededDice(`kill:${seed}`);
  const app = await trial.startApp();
  const games = await trial.openClub(app, TABLES, seed);
  for (const game of games) await game.addScreens(app.loopbackOrigin, 1);
  const caught = new Caught();
  const began = performance.now();

  for (let kill = 1; kill <= kills; kill++) {
    const finishPlay = playFlatOut(games);
    await randomMoment(games, dice);
    caught.note(games);
    await Promise.all([app.restart(), finishPlay()]);

    // Later play could write over what a kill left half done, so each is looked at by itself.
    await Promise.all(games.map(({ witness }) => witness.compare()));
    if (games.some(({ witness }) => witness.problems.length > 0)) break;
    if (kill % REPORT_EVERY > 0 && kill < kills) continue;
    await Promise.all(games.map(checkScreens));
    const seconds = ((performance.now() - began) / 1000).toFixed(0);
    console.log(`${kill} kills and ${commandsDone(games)} commands acknowledged in ${seconds} s.`);
  }

  console.log(caught.describe('kills'));
  trial.require(caught.count > 0, 'No kill caught a command, so nothing was shown.');
  // Only now: a second connection would have spared the server its recovery at each start.
  trial.fail(...(await audit(games, sqliteRows(app.dataFolder), Infinity)));
}
