// From the key that passes the turn, to the DOM of the GM's page and of the players'.
import { once } from 'node:events';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import type { Page } from '@playwright/test';
import { SCATTERED, SIXTY, TWELVE, type Foes } from '../harness/crowd';
import { percentile } from '../harness/figures';
import { interleave, median, printTimes } from './interleave';
import { LARGE, SMALL } from './long-campaign';
import type { Scoreboard } from './scoreboard';
import { crowdAt, playerLink, type Seat, type Stage } from './stage';
import { addStopwatch, timeOf, watchForChange, watchForEvent } from './watch';

const WARM_UP = 20;

/** Long enough for one table's drawing to end before the next table's key. */
const PAUSE_MS = 200;

const WHO_IS_UP = 'main [role=listitem][aria-current]';

interface Times {
  gm: number;
  players: number;
}

export type Press = () => Promise<Times>;

function pressAt(laptop: Page, onLaptop: string, tv: Page): Press {
  return async () => {
    await watchForChange(tv, 'h1');
    await watchForChange(laptop, onLaptop);
    await watchForEvent(laptop, 'keydown');
    await laptop.keyboard.down('n');
    // Asking for the times sooner would take the processor from what is being timed.
    await sleep(PAUSE_MS);
    await laptop.keyboard.up('n');
    const pressed = await timeOf(laptop, 'event');
    const gm = (await timeOf(laptop, 'dom')) - pressed;
    return { gm, players: (await timeOf(tv, 'dom')) - pressed };
  };
}

async function show(page: Page, address: string, selector: string): Promise<Page> {
  await addStopwatch(page);
  await page.goto(address);
  await page.locator(selector).first().waitFor();
  return page;
}

async function openFloor(stage: Stage): Promise<Press> {
  const program = fileURLToPath(new URL('floor-server.mjs', import.meta.url));
  const server = stage.runNode([program, path.join(stage.newFolder(), 'floor.db')]);
  const origin = `http://127.0.0.1:${Number(String(await once(server.stdout, 'data')))}`;
  const tv = await show(await stage.tv(), `${origin}/screen`, 'h1');
  return pressAt(await show(await stage.laptop(), `${origin}/gm`, 'h1'), 'h1', tv);
}

/** Opens the tracker and the TV on the fight that is running. */
async function sitDown(stage: Stage, seat: Seat): Promise<Press> {
  const tv = await show(await stage.tv(), await playerLink(seat), 'h1');
  return pressAt(await show(await stage.laptop(seat), 'tracker', WHO_IS_UP), WHO_IS_UP, tv);
}

async function openFight(stage: Stage, foes: Foes, nights?: number): Promise<Press> {
  const seat = await (nights
    ? stage.longCampaign(nights)
    : stage.newCampaign({ name: 'The Cinder Stair', ruleSet: 'fifth' }));
  const crowd = await crowdAt(seat);
  if (!nights) await crowd.addHeroes();
  // The TV stands still for a secret turn, which would leave nothing to time.
  await crowd.startFight(foes, { hasSecrets: false });
  return sitDown(stage, seat);
}

export async function timeKeys(
  stage: Stage,
  board: Scoreboard,
  { presses }: { presses: number },
): Promise<void> {
  const tables = {
    'The floor': await openFloor(stage),
    '12 combatants': await openFight(stage, TWELVE),
    '60, in mobs': await openFight(stage, SIXTY),
    '60, who rolled apart': await openFight(stage, SCATTERED),
    '12, in the smaller campaign': await openFight(stage, TWELVE, SMALL),
    '12, in the large campaign': await openFight(stage, TWELVE, LARGE),
  };
  type Name = keyof typeof tables;
  const samples = await interleave(tables, { rounds: presses, warmUp: WARM_UP });
  const toPlayers = (name: Name): number[] => samples[name].map(({ players }) => players);
  const toGm = (name: Name): number[] => samples[name].map(({ gm }) => gm);
  for (const name of Object.keys(tables) as Name[]) {
    printTimes(`${name}: players' screen`, toPlayers(name));
    printTimes(`${name}: GM's screen`, toGm(name));
  }

  const [floor, twelve] = [toPlayers('The floor'), toPlayers('12 combatants')];
  const compare = (what: string, times: number[], others: number[], most: number): void =>
    board.addRatio(what, { milliseconds: median(times), against: median(others), most });
  compare("Key to players' screen, median, to the floor's", twelve, floor, 5);
  board.addRatio("Key to players' screen, 95th percentile, to the floor's", {
    milliseconds: percentile(twelve, 95),
    against: percentile(floor, 95),
    most: 5,
  });
  compare('The same with 60 in mobs, to 12', toPlayers('60, in mobs'), twelve, 1.5);
  compare('The same with 60 apart, to 12', toPlayers('60, who rolled apart'), twelve, 1.5);
  compare(
    'The same in the large campaign, to the smaller',
    toPlayers('12, in the large campaign'),
    toPlayers('12, in the smaller campaign'),
    1.25,
  );
  compare("Key to GM's screen, to the floor", toGm('12 combatants'), floor, 5);
}
