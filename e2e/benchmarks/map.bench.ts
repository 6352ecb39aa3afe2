// Prints the time between frames while the GM's map is dragged, by size of site. It sets no limit.
import type { Page } from '@playwright/test';
import { seededDice } from '../../lib/dice/source';
import { generatePlan } from '../../lib/places/generate/generate-plan';
import { call, command, expect, signUp, test } from '../support';
import { addRecords } from '../support/players-map';
import { percentilesOf } from './percentiles';

const FRAMES = 240;
/** A frame that takes longer than this, in ms, has missed a refresh at 60 Hz. */
const LATE = 25;
const ZOOM_PRESSES = 5;

async function openGenerated(page: Page, size: number) {
  let made = 0;
  const options = { rooms: size, style: 'built', loops: 'some', sections: 1 } as const;
  const plan = generatePlan(options, seededDice(size), () => `part${++made}`);
  const siteId = 'maze';
  const rooms = plan.sections
    .flatMap((section) => section.rooms)
    .map((room, place) => ({ ...room, kind: 'room', siteId, sectionId: 'all', key: place + 1 }));
  const { id } = await call(page, '/api/campaigns', { name: 'Maze', ruleSet: 'fifth' });
  await addRecords(page, id, [
    { kind: 'site', id: siteId, name: 'Maze' },
    { kind: 'level', id: 'top', siteId, name: 'Top' },
    { kind: 'section', id: 'all', siteId, levelId: 'top', name: 'All' },
    ...rooms,
  ]);
  const roomIds = rooms.slice(0, size / 2).map((room) => room.id);
  await command(page, id, { type: 'room.reveal', roomIds });
  await page.goto(`/campaigns/${id}/places/${siteId}`);
  const map = page.getByRole('group', { name: 'Map of Top' });
  await expect(map.locator('path[role=button]')).toHaveCount(size, { timeout: 60_000 });
  return map;
}

/** Twice round a circle. The browser takes one move of the mouse for each frame. */
async function timeDrag(page: Page, x: number, y: number) {
  await page.mouse.move(x, y);
  await page.mouse.down();
  const clock = await page.evaluateHandle(() => {
    const clock = { stamps: [] as number[], isRunning: true };
    requestAnimationFrame(function tick(stamp) {
      clock.stamps.push(stamp);
      if (clock.isRunning) requestAnimationFrame(tick);
    });
    return clock;
  });
  for (let frame = 1; frame <= FRAMES; frame++) {
    const angle = (frame / FRAMES) * 4 * Math.PI;
    await page.mouse.move(x + 250 * Math.sin(angle), y + 120 * (1 - Math.cos(angle)));
  }
  const stamps = await clock.evaluate((clock) => {
    clock.isRunning = false;
    return clock.stamps;
  });
  await page.mouse.up();
  const times = stamps.slice(1).map((stamp, place) => stamp - stamps[place]);
  return `${percentilesOf(times)}; ${times.filter((time) => time > LATE).length} of ${times.length} frames late`;
}

for (const size of [20, 500]) {
  test(`panning a site of ${size} rooms`, async ({ page, app }) => {
    await signUp(page, app);
    const map = await openGenerated(page, size);
    const { x, y, width, height } = (await map.boundingBox())!;
    const drag = () => timeDrag(page, x + width / 2, y + height / 3);

    await page.waitForTimeout(1000);
    console.log(`${size} rooms, all in view: ${await drag()}`);
    for (let press = 0; press < ZOOM_PRESSES; press++) await page.keyboard.press('z');
    await page.waitForTimeout(1000);
    console.log(`${size} rooms, zoomed in: ${await drag()}`);
  });
}
