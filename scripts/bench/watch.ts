// The stopwatch that runs in a page, as it is worked from outside.
import { readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Page } from '@playwright/test';

const STOPWATCH = readFileSync(new URL('stopwatch.mjs', import.meta.url), 'utf8');
const PATIENCE_MS = 30_000;

/** A selector, and words in an element that it finds. */
export type Sign = [selector: string, words: string];

/** With `signs`, every load of the page is timed until they all show. */
export async function addStopwatch(page: Page, signs?: Sign[]): Promise<void> {
  const start = signs ? `stopwatch.onShowing(${JSON.stringify(signs)});` : '';
  await page.addInitScript(`${STOPWATCH};${start}`);
}

export async function watchForEvent(page: Page, type: string): Promise<void> {
  await page.evaluate(`stopwatch.onEvent(${JSON.stringify(type)})`);
}

export async function watchForChange(page: Page, selector: string): Promise<void> {
  await page.evaluate(`stopwatch.onChange(${JSON.stringify(selector)})`);
}

export async function watchForSigns(page: Page, signs: Sign[]): Promise<void> {
  await page.evaluate(`stopwatch.onShowing(${JSON.stringify(signs)})`);
}

/** When the thing that was watched for happened. `load` is when the page began to load. */
export async function timeOf(page: Page, moment: 'load' | 'event' | 'dom'): Promise<number> {
  const source = moment === 'load' ? 'performance.timeOrigin' : `stopwatch.times.${moment}`;
  const time = await Promise.race([
    page.evaluate<number>(source),
    sleep(PATIENCE_MS, null, { ref: false }),
  ]);
  if (time === null) throw new Error(`${page.url()} never showed what was waited for.`);
  return time;
}
