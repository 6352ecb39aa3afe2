// What a campaign's age does to opening its pages, and to a search.
import { setTimeout as sleep } from 'node:timers/promises';
import { interleave, median, printTimes } from './interleave';
import { LARGE, SMALL } from './long-campaign';
import { sessionIdOf } from './long-prep';
import type { Scoreboard } from './scoreboard';
import type { Seat, Stage } from './stage';
import { addStopwatch, timeOf, watchForEvent, watchForSigns, type Sign } from './watch';

const ROUNDS = { rounds: 21, warmUp: 3 };

/** For whatever a page goes on doing once it has opened. */
const PAUSE_MS = 700;

/** It is in every night's text and in no name, so the large campaign has ten times the matches. */
const SOUGHT = 'chandlery';

const RAIL: Sign = ['nav', '· tonight'];

type Sample = () => Promise<number>;

async function loadOf(stage: Stage, seat: Seat, address: string, signs: Sign[]): Promise<Sample> {
  const page = await stage.laptop(seat);
  await addStopwatch(page, signs);
  return async () => {
    await page.goto(address, { waitUntil: 'commit' });
    const time = (await timeOf(page, 'dom')) - (await timeOf(page, 'load'));
    await sleep(PAUSE_MS);
    await page.goto('about:blank');
    return time;
  };
}

function oneSheetLoad(stage: Stage, seat: Seat, nights: number): Promise<Sample> {
  return loadOf(stage, seat, `sessions/${sessionIdOf(nights + 1)}`, [
    RAIL,
    ['main', 'Monsters'],
    ['[aria-label="Last time"]', `of session ${nights}`],
  ]);
}

function ledgerLoad(stage: Stage, seat: Seat, nights: number): Promise<Sample> {
  return loadOf(stage, seat, 'ledger', [
    RAIL,
    ['main h2', `Session ${nights}`],
    ['main li', 'Loot'],
  ]);
}

async function search(stage: Stage, seat: Seat): Promise<Sample> {
  const page = await stage.laptop(seat);
  await addStopwatch(page);
  await page.goto('tracker');
  const bar = page.getByRole('combobox', { name: 'Roll, search or command' });
  return async () => {
    await bar.focus();
    await watchForEvent(page, 'input');
    // Only what the server finds in running text has a second line.
    await watchForSigns(page, [['[role=option] > span + span', SOUGHT]]);
    await page.keyboard.insertText(SOUGHT);
    await sleep(PAUSE_MS);
    const time = (await timeOf(page, 'dom')) - (await timeOf(page, 'event'));
    await page.keyboard.press('Escape');
    return time;
  };
}

export async function timeOpening(stage: Stage, board: Scoreboard): Promise<void> {
  const [small, large] = [await stage.longCampaign(SMALL), await stage.longCampaign(LARGE)];
  const tasks = {
    'Opening the one-sheet': oneSheetLoad,
    'Opening the ledger': ledgerLoad,
    'A search': search,
  };
  for (const [what, prepare] of Object.entries(tasks)) {
    const campaigns = {
      small: await prepare(stage, small, SMALL),
      large: await prepare(stage, large, LARGE),
    };
    const times = await interleave(campaigns, ROUNDS);
    printTimes(`${what}, ${SMALL} sessions`, times.small);
    printTimes(`${what}, ${LARGE} sessions`, times.large);
    board.addRatio(`${what} in the large campaign, to the smaller`, {
      milliseconds: median(times.large),
      against: median(times.small),
      most: 1.5,
    });
  }
}
