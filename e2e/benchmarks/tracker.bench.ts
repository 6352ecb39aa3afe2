// Prints how long a key takes to reach the tracker and the TV, by size of fight. It sets no limit.
import type { Page } from '@playwright/test';
import { expect, signUp, test } from '../support';
import { openCrowd, SCATTERED, SIXTY, TWELVE } from '../support/crowd';
import { percentilesOf } from './percentiles';

const PRESSES = 100;
const WARM_UP = 5;
const PAUSE_MS = 150;
const FIGHTS = { '12': TWELVE, '60 in mobs': SIXTY, '60 apart': SCATTERED };

// Times are the wall clock's, which is the only one that the two pages share.

function nextKey(page: Page) {
  return page.evaluateHandle(() => ({
    time: new Promise<number>((resolve) => {
      const note = ({ timeStamp }: Event) => resolve(Date.now() - (performance.now() - timeStamp));
      document.addEventListener('keydown', note, { capture: true, once: true });
    }),
  }));
}

/** When the frame is drawn in which this selector first finds another element, or other words. */
function nextChange(page: Page, selector: string) {
  return page.evaluateHandle((selector) => {
    const before = document.querySelector(selector);
    const words = before?.textContent;
    const time = new Promise<number>((resolve) => {
      const observer = new MutationObserver(() => {
        const now = document.querySelector(selector);
        if (now === before && now?.textContent === words) return;
        observer.disconnect();
        // A timer set inside a frame's callback runs once that frame has been drawn.
        requestAnimationFrame(() => setTimeout(() => resolve(Date.now())));
      });
      const everything = { subtree: true, childList: true, attributes: true, characterData: true };
      observer.observe(document.body, everything);
    });
    return { time };
  }, selector);
}

async function timeKey(page: Page, key: string, watched: Record<string, [Page, string]>) {
  const times = Object.keys(watched).map((): number[] => []);
  for (let press = 0; press < WARM_UP + PRESSES; press++) {
    const changes = Object.values(watched).map(([where, selector]) => nextChange(where, selector));
    const waits = await Promise.all([nextKey(page), ...changes]);
    await page.keyboard.press(key);
    const [pressed, ...drawn] = await Promise.all(
      waits.map((wait) => wait.evaluate(({ time }) => time)),
    );
    if (press >= WARM_UP) drawn.forEach((time, place) => times[place].push(time - pressed));
    await page.waitForTimeout(PAUSE_MS);
  }
  return Object.keys(watched).map((name, place) => `${name}: ${percentilesOf(times[place])}`);
}

for (const [size, foes] of Object.entries(FIGHTS)) {
  test(`the tracker with ${size}`, async ({ page, app, openWindow }) => {
    await signUp(page, app);
    // The TV stands still for a secret turn, which would leave nothing to time.
    const { link } = await openCrowd(page, foes, { hasSecrets: false });
    const tv = await openWindow({ viewport: { width: 1920, height: 1080 } });
    await tv.goto(link);
    await expect(tv.getByRole('heading', { level: 1 })).toBeVisible();

    const selecting = await timeKey(page, 'j', { 'j, tracker': [page, 'main [data-cursor]'] });
    const passing = await timeKey(page, 'n', {
      'n, tracker': [page, 'main [role=listitem][aria-current]'],
      'n, TV': [tv, 'h1'],
    });
    console.log([`${size}, ${PRESSES} presses of each key`, ...selecting, ...passing].join('\n  '));
  });
}
