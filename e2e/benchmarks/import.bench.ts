// Prints how long 300 and 3,000 creatures take from drop to done, and a fight's commands meanwhile.
import type { Page } from '@playwright/test';
import { button, call, command, signUp, test } from '../support';
import { dropFile, statBlock } from '../support/importing';
import { percentilesOf } from './percentiles';

const WARM_UP = 30;
const PAUSE_MS = 50;

function bestiary(count: number) {
  return Array.from({ length: count }, (_, place) =>
    statBlock(`Eel ${place + 1}`, 10 + (place % 90)),
  ).join('\n');
}

/** Passes the turn again and again, and gives a function that stops it and returns the times. */
async function keepFighting(table: Page, campaignId: string) {
  const fighting = await table.evaluateHandle(
    ({ path, pause }) => {
      let isOver = false;
      async function fight() {
        const times: number[] = [];
        let { revision } = await (await fetch(path)).json();
        while (!isOver) {
          const body = JSON.stringify({
            id: `benchmark${revision}`,
            revision,
            command: { type: 'fight.next' },
          });
          const started = performance.now();
          const response = await fetch(`${path}/commands`, { method: 'POST', body });
          if (!response.ok) throw new Error(await response.text());
          ({ revision } = (await response.json()).update);
          times.push(performance.now() - started);
          await new Promise((resolve) => setTimeout(resolve, pause));
        }
        return times;
      }
      const times = fight();
      return {
        stop() {
          isOver = true;
          return times;
        },
      };
    },
    { path: `/api/campaigns/${campaignId}/table`, pause: PAUSE_MS },
  );
  return () => fighting.evaluate(({ stop }) => stop());
}

async function timeImport(page: Page, table: Page, count: number) {
  const { id } = await call(page, '/api/campaigns', { name: `Eels ${count}`, ruleSet: 'fifth' });
  await command(page, id, { type: 'fight.add', creature: 'goblin', count: 6 });
  await command(page, id, { type: 'fight.start' });
  await table.goto(`/campaigns/${id}/tracker`);
  await page.goto(`/campaigns/${id}/import`);
  await button(page, 'Choose files').waitFor();
  const text = bestiary(count);

  const stopIdle = await keepFighting(table, id);
  await page.waitForTimeout(2000);
  const idle = await stopIdle();

  const stop = await keepFighting(table, id);
  const started = performance.now();
  await dropFile(page, 'eels.txt', text);
  await button(page, `Import ${count.toLocaleString('en')}`).click({ timeout: 120_000 });
  const previewed = performance.now() - started;
  await button(page, 'Take it back').waitFor({ timeout: 120_000 });
  const whole = performance.now() - started;
  // The server's index of the new records is built by the next request, which counts too.
  await page.waitForTimeout(1000);
  return { previewed, whole, idle, meanwhile: await stop() };
}

test('importing a library of creatures', async ({ page, app }) => {
  await signUp(page, app);
  const table = await page.context().newPage();
  await timeImport(page, table, WARM_UP);
  const wholes = [];
  for (const count of [300, 3000]) {
    const { previewed, whole, idle, meanwhile } = await timeImport(page, table, count);
    wholes.push(whole);
    console.log(
      `${count} creatures: previewed in ${previewed.toFixed(0)} ms, done in ${whole.toFixed(0)} ms`,
    );
    console.log(`  a fight's command before: ${percentilesOf(idle)}`);
    console.log(`  and meanwhile: ${percentilesOf(meanwhile)}`);
  }
  console.log(
    `3,000 take ${(wholes[1] / wholes[0]).toFixed(1)} times as long as 300 (target: 12 at most)`,
  );
});
