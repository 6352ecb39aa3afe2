import { activeFight } from '@/lib/engine/state/table-state';
import { audit, checkScreens } from '../harness/audit';
import type { Game } from '../harness/club';
import { describeTimes, residentMegabytes } from '../harness/figures';
import { screenStreamPath } from '../harness/screen-client';
import { sqliteRows } from '../harness/stored-rows';
import type { Trial } from '../harness/trial';
import { comesTrue } from '../harness/waiting';
import { StalledScreen } from './stalled-screen';

const READING = 3;
const STALLED = 10;
const CROWD = 150;
const TURNS_BEFORE = 100;

/** Linux holds up to 4 MB for a socket and the server as much again, so this is ample. */
const MOST_MEGABYTES_SENT = 16;
const CLOSE_WITHIN_MS = 45_000;

/** A great fight makes large views, which soon fill the buffers on the way to a screen. */
async function startGreatFight({ witness, table }: Game): Promise<void> {
  const creature = { name: 'Lamplighter of the drowned quarter, second watch', hp: 9, ac: 10 };
  await witness.send({ type: 'fight.add', creature, count: CROWD });
  await witness.send({ type: 'fight.start' });
  if (!activeFight(table.state)?.round) throw new Error('The great fight did not start.');
}

async function timeTurn({ witness }: Game): Promise<number> {
  const began = performance.now();
  await witness.send({ type: 'fight.next' });
  return performance.now() - began;
}

export async function stallScreens(trial: Trial, seed: number): Promise<void> {
  const app = await trial.startApp();
  const [game] = await trial.openClub(app, 1, seed);
  if (!game) throw new Error('There is no table.');
  const { table, screens } = game;
  await startGreatFight(game);
  await game.addScreens(app.loopbackOrigin, READING);
  await checkScreens(game);

  const before: number[] = [];
  while (before.length < TURNS_BEFORE) before.push(await timeTurn(game));
  const memoryBefore = await residentMegabytes(app);

  const stalled: StalledScreen[] = [];
  trial.atEnd(() => stalled.forEach((screen) => screen.close()));
  const path = await screenStreamPath(table);
  while (stalled.length < STALLED) stalled.push(await StalledScreen.open(Number(app.port), path));
  const countHeld = (): number => stalled.filter((screen) => screen.isHeldByServer).length;
  const countWatching = async (): Promise<number> => (await table.readLink()).watching;
  const areSeen = countHeld() === STALLED && (await countWatching()) === READING + STALLED;
  trial.require(areSeen, 'The stalled screens were not seen to be connected.');

  const during: number[] = [];
  let megabytes = 0;
  while (megabytes < MOST_MEGABYTES_SENT && (await countWatching()) > READING) {
    during.push(await timeTurn(game));
    megabytes += JSON.stringify(table.update.screen.view).length / 2 ** 20;
  }
  const stillFed = (await countWatching()) - READING;
  const sent = `${during.length} views, ${megabytes.toFixed(1)} MB each`;
  trial.require(
    stillFed <= 0,
    `Views still pile up for ${stillFed} stalled screens after ${sent}.`,
  );
  const memoryAfter = await residentMegabytes(app);
  await comesTrue(() => countHeld() === 0, CLOSE_WITHIN_MS);
  trial.require(countHeld() === 0, `The server keeps ${countHeld()} stalled connections open.`);

  console.log(`${STALLED - stillFed} of ${STALLED} stalled screens were cut off within ${sent}.`);
  console.log(`Resident memory: ${memoryBefore.toFixed(0)} MB, then ${memoryAfter.toFixed(0)} MB.`);
  console.log(`A turn before they came: ${describeTimes(before)}.`);
  console.log(`A turn while they stalled: ${describeTimes(during)}.`);
  await checkScreens(game);
  const hasStarved = screens.some(({ skipped, stream }) => skipped > 0 || stream.drops > 0);
  trial.require(!hasStarved, 'A screen that kept reading missed a view, or was dropped.');
  trial.fail(...(await audit([game], sqliteRows(app.dataFolder), 10)));
}
