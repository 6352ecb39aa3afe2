// Prints what revealing one room costs, by size of site. It sets no limit.
import type { Page } from '@playwright/test';
import sharp from 'sharp';
import { call, command, expect, signUp, test } from '../support';
import { addRecords, screenPath, uploadPicture } from '../support/players-map';
import { percentilesOf } from './percentiles';

const PRESSES = Number(process.env.PRESSES ?? 30);
const WARM_UP = 2;
/** Long enough for the frame to finish its glide. */
const PAUSE_MS = 1200;
const ACROSS = 25;
const PITCH = 8;
/** So many rooms are revealed in turn, and then hidden again. */
const BATCH = 8;

const CASES = [
  { size: 20, revealed: 4 },
  { size: 20, revealed: 12 },
  { size: 500, revealed: 4 },
  { size: 500, revealed: 490 },
];

function roomOf(place: number, size: number) {
  const [left, top] = [(place % ACROSS) * PITCH + 1, Math.floor(place / ACROSS) * PITCH + 1];
  const [right, bottom] = [left + 4 + (place % 2), top + 3 + (place % 3)];
  const east = place % ACROSS < ACROSS - 1 ? [place + 1] : [];
  const south = place % 2 === 0 ? [place + ACROSS] : [];
  return {
    kind: 'room',
    id: `room${place}`,
    siteId: 'maze',
    sectionId: 'all',
    key: place + 1,
    name: `Room ${place + 1}`,
    outline: [
      [left, top],
      [right, top],
      [right, bottom],
      [left, bottom],
    ],
    exits: [...east, ...south]
      .filter((to) => to < size)
      .map((to) => ({ id: `to${to}`, toId: `room${to}` })),
  };
}

/** Noise, which is the hardest thing to encode, at the largest size that is stored. */
function largestPicture() {
  const noise = { type: 'gaussian', mean: 128, sigma: 12 } as const;
  const create = { width: 4096, height: 3400, channels: 3, background: 'grey', noise } as const;
  return sharp({ create }).jpeg().toBuffer();
}

async function openMaze(page: Page, size: number, hasPicture: boolean) {
  const { id } = await call(page, '/api/campaigns', { name: 'Maze', ruleSet: 'fifth' });
  const imageId = hasPicture ? await uploadPicture(page, id, await largestPicture()) : null;
  const squaresAcross = ACROSS * PITCH;
  await addRecords(page, id, [
    { kind: 'site', id: 'maze', name: 'Maze' },
    { kind: 'level', id: 'floor', siteId: 'maze', name: 'Floor', imageId, squaresAcross },
    { kind: 'section', id: 'all', siteId: 'maze', levelId: 'floor', name: 'All' },
    ...Array.from({ length: size }, (_, place) => roomOf(place, size)),
  ]);
  return id;
}

// Times are the wall clock's, which is the only one that the two pages share.

/** When the key is next pressed, and how long the server then takes to answer its command. */
function nextPress(page: Page) {
  return page.evaluateHandle(() => ({
    time: new Promise<number>((resolve) => {
      const note = ({ timeStamp }: Event) => resolve(Date.now() - (performance.now() - timeStamp));
      document.addEventListener('keydown', note, { capture: true, once: true });
    }),
    server: new Promise<number>((resolve) => {
      const observer = new PerformanceObserver((list) => {
        const entry = list.getEntries().find(({ name }) => name.endsWith('/table/commands'));
        if (!entry) return;
        observer.disconnect();
        resolve(entry.responseStart - entry.requestStart);
      });
      observer.observe({ type: 'resource' });
    }),
  }));
}

/** When the TV has drawn a frame with the new room in it, and every cut-out has come. */
function nextDrawn(tv: Page) {
  return tv.evaluateHandle(() => ({
    time: new Promise<number>((resolve) => {
      const observer = new MutationObserver(() => {
        if (document.querySelector('image:not([data-loaded])')) return;
        observer.disconnect();
        // A timer set inside a frame's callback runs once that frame has been drawn.
        requestAnimationFrame(() => setTimeout(() => resolve(Date.now())));
      });
      const everything = { subtree: true, childList: true, attributes: true };
      observer.observe(document.querySelector('[data-scene] svg'), everything);
    }),
  }));
}

for (const look of ['plan', 'picture']) {
  for (const { size, revealed } of CASES) {
    const title = `a ${look} of ${size} rooms, with ${revealed} revealed`;
    test(title, async ({ page, app, openWindow }) => {
      await signUp(page, app);
      const id = await openMaze(page, size, look === 'picture');
      const ids = (from: number, length: number) =>
        Array.from({ length }, (_, place) => `room${from + place}`);
      await command(page, id, { type: 'room.reveal', roomIds: ids(0, revealed).reverse() });
      const tv = await openWindow({ viewport: { width: 1920, height: 1080 } });
      await tv.goto(await screenPath(page, id));
      await expect(tv.getByRole('heading', { name: 'Maze' })).toBeVisible();

      const [drawn, served] = [[], []];
      for (let press = 0; press < WARM_UP + PRESSES; press++) {
        if (press % BATCH === 0) {
          const roomIds = ids(revealed, BATCH);
          await command(page, id, { type: 'room.reveal', roomIds, isRevealed: false });
          await page.goto(`/campaigns/${id}/places/maze?room=room${revealed}`);
        } else {
          await page.keyboard.press('j');
        }
        const name = new RegExp(`Room ${revealed + (press % BATCH) + 1}$`);
        await expect(page.getByRole('heading', { name })).toBeVisible();
        await page.waitForTimeout(PAUSE_MS);
        const [pressed, seen] = await Promise.all([nextPress(page), nextDrawn(tv)]);
        await page.keyboard.press('v');
        const time = await seen.evaluate(({ time }) => time);
        if (press < WARM_UP) continue;
        drawn.push(time - (await pressed.evaluate(({ time }) => time)));
        served.push(await pressed.evaluate(({ server }) => server));
      }

      const { screen } = await call(page, `/api/campaigns/${id}/table`);
      const lines = [
        `${title}, ${PRESSES} reveals`,
        `press to drawn on the TV: ${percentilesOf(drawn)}`,
        `server: ${percentilesOf(served)}`,
        `view: ${(JSON.stringify(screen.view).length / 1000).toFixed(1)} kB`,
      ];
      console.log(lines.join('\n  '));
    });
  }
}
