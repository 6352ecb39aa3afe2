// The server's resident memory through a night at one table, from a fresh start.
import { setTimeout as sleep } from 'node:timers/promises';
import { residentMegabytes } from '../harness/figures';
import { openSampleFight, SAMPLES } from './sample-fight';
import type { Scoreboard } from './scoreboard';
import { playerLink, type Stage } from './stage';

const SCREENS = 5;
const TURNS = 500;
const TURNS_A_READING = 20;
const PAUSE_MS = 100;

export async function weighMemory(stage: Stage, board: Scoreboard): Promise<void> {
  const { seat, sessionId } = await openSampleFight(stage, SAMPLES[0]);
  const readings: number[] = [];
  const read = async (): Promise<unknown> => readings.push(await residentMegabytes(seat.app));
  for (let screen = 0; screen < SCREENS; screen++) {
    await (await stage.tv()).goto(await playerLink(seat));
  }

  const laptop = await stage.laptop(seat);
  const night = `sessions/${sessionId}`;
  for (const address of [night, `${night}/prep-read`, 'party', 'bestiary', 'ledger', 'tracker']) {
    await laptop.goto(address);
    await laptop.locator('main h1').waitFor();
    await read();
  }
  await seat.gm.ask(`/api/campaigns/${seat.campaignId}/search?q=wax`);

  for (let turn = 1; turn <= TURNS; turn++) {
    const answer = laptop.waitForResponse(/\/table\/commands$/);
    await laptop.keyboard.press('n');
    stage.trial.require((await answer).ok(), `Turn ${turn} was refused.`);
    await sleep(PAUSE_MS);
    if (turn % TURNS_A_READING === 0) await read();
  }
  console.log(`Readings in MB: ${readings.map((reading) => reading.toFixed(0)).join(' ')}`);
  board.addAmount('Server memory with one table, at its highest', Math.max(...readings), 300, 'MB');
}
