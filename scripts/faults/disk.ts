import path from 'node:path';
import { seededDice } from '@/lib/dice';
import type { App } from '../harness/app';
import { audit, checkScreens } from '../harness/audit';
import { commandsDone, playFlatOut, type Game } from '../harness/club';
import { sqliteRows } from '../harness/stored-rows';
import type { Trial } from '../harness/trial';
import { waitUntil } from '../harness/waiting';
import { SmallDisk } from './small-disk';

const TABLES = 3;
const MOST_SPARE_BLOCKS = 40;

/** A full disk may still have room for a small command, until it has been asked a few times. */
const FAILURES_WHEN_STUCK = 5;

/** What happens to the server while the disk is full. */
const ORDEALS: Record<string, (app: App) => Promise<unknown>> = {
  'left running': async () => undefined,
  'killed and started': (app) => app.restart(),
  async 'stopped and started'(app) {
    await app.stop();
    await app.start();
  },
};

function isStuck({ table }: Game): boolean {
  const refusals = table.pending?.failures.filter((status) => status >= 500) ?? [];
  return refusals.length >= FAILURES_WHEN_STUCK;
}

/** The GM can still read everything, and a screen that is switched on now gets its view. */
async function checkReading(app: App, game: Game): Promise<void> {
  const { gm, path: campaign } = game.table;
  await game.witness.compare();
  for (const part of ['prep/whole', 'table/log', 'saves', 'ledger', 'export']) {
    await gm.ask(`${campaign}/${part}`);
  }
  for (const page of ['/api/campaigns', '/', (await game.table.readLink()).path])
    await gm.ask(page);
  await game.addScreens(app.loopbackOrigin, 1);
  await checkScreens(game);
}

export async function fillDisk(trial: Trial, seed: number): Promise<void> {
  const dice = seededDice(`disk:${seed}`);
  const disk = new SmallDisk();
  trial.atEnd(() => disk.dispose());
  const app = await trial.startApp({ dataFolder: path.join(disk.folder, 'data') });
  const games = await trial.openClub(app, TABLES, seed);
  for (const game of games) await game.addScreens(app.loopbackOrigin, 1);

  async function waitUntilStuck(): Promise<void> {
    for (const { table } of games) table.pending?.failures.splice(0);
    await waitUntil('the disk stopped every table', () => games.every(isStuck));
  }

  for (const [name, ordeal] of Object.entries(ORDEALS)) {
    disk.fill(dice(MOST_SPARE_BLOCKS));
    const finishPlay = playFlatOut(games);
    await waitUntilStuck();
    const statuses = new Set(games.flatMap(({ table }) => table.pending?.failures ?? []));
    await ordeal(app);

    // A restart may have given some room back.
    disk.fill();
    await waitUntilStuck();
    for (const game of games) await checkReading(app, game);

    disk.free();
    await finishPlay();
    for (let more = 0; more < 20; more++) await Promise.all(games.map((game) => game.playOne()));
    console.log(
      `Full, and ${name}: commands got ${[...statuses].join(' and ')}, reading went on, and play resumed once there was room.`,
    );
  }

  console.log(`${commandsDone(games)} commands acknowledged.`);
  await app.restart();
  trial.fail(...(await audit(games, sqliteRows(app.dataFolder))));
}
