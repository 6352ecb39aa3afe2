// How much script a browser with an empty cache fetches for a page that is then left alone.
import { setTimeout as sleep } from 'node:timers/promises';
import { gzipSync } from 'node:zlib';
import type { Page } from '@playwright/test';
import { openSampleFight, SAMPLES } from './sample-fight';
import type { Scoreboard } from './scoreboard';
import { playerLink, type Stage } from './stage';

/** Whatever a page fetches by itself, however late, is fetched by now. */
const SETTLING_MS = 4000;

async function kilobytesOf(page: Page, address: string, selector: string): Promise<number> {
  const addresses = new Set<string>();
  page.context().on('request', (request) => addresses.add(request.url()));
  await page.goto(address);
  await page.locator(selector).first().waitFor();
  await sleep(SETTLING_MS);
  await page.context().close();

  let bytes = 0;
  for (const script of [...addresses].filter((url) => new URL(url).pathname.endsWith('.js'))) {
    bytes += gzipSync(await (await fetch(script)).arrayBuffer()).length;
  }
  return bytes / 1000;
}

/** Each target is held against the heaviest of the three rule sets. */
export async function weighScripts(stage: Stage, board: Scoreboard): Promise<void> {
  const weights = [];
  for (const sample of SAMPLES) {
    const { seat, sessionId } = await openSampleFight(stage, sample);
    const onLaptop = async (address: string, selector: string): Promise<number> =>
      kilobytesOf(await stage.laptop(seat), address, selector);
    const screen = await kilobytesOf(await stage.tv(), await playerLink(seat), 'h1');
    const oneSheet = await onLaptop(`sessions/${sessionId}`, 'main h2');
    const tracker = await onLaptop('tracker', 'main [role=listitem]');
    const figures = [screen, oneSheet, tracker].map((weight) => weight.toFixed(1));
    console.log(`${sample}: screen, one-sheet and tracker ${figures.join(', ')} kB`);
    weights.push({ screen, oneSheet, tracker });
  }
  for (const [page, what, most] of [
    ['screen', 'player screen', 160],
    ['oneSheet', 'one-sheet', 350],
    ['tracker', 'tracker', 350],
  ] as const) {
    const heaviest = Math.max(...weights.map((weight) => weight[page]));
    board.addAmount(`Script for the ${what}, gzipped`, heaviest, most, 'kB');
  }
}
