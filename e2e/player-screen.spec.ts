import type { Page } from '@playwright/test';
import sharp from 'sharp';
import { call, expect, expectNoAxeFindings, signUp, test } from './support';
import type { App } from './support';
import { expectNoScrolling } from './support/screen';

const SHEET = { level: 3, ac: 14, maxHp: 20, initiative: 2, passivePerception: 12 };
const TV = { viewport: { width: 1920, height: 1080 } };

/** A campaign with one hero, open on its Player screen page. */
async function setUp(page: Page, app: App) {
  await signUp(page, app);
  const { id } = await call(page, '/api/campaigns', { name: 'Low Tide', ruleSet: 'fifth' });
  const api = `/api/campaigns/${id}`;
  let revision = 0;
  async function send(command: object) {
    const envelope = { id: `command${revision}`, revision, command };
    const { entry, update } = await call(page, `${api}/table/commands`, envelope);
    revision = update.revision;
    return entry;
  }
  async function prepare(record: { id: string; [field: string]: unknown }) {
    await call(page, `${api}/prep`, { saves: [{ id: record.id, baseRevision: null, record }] });
  }

  await send({ type: 'hero.add', name: 'Pim', sheet: SHEET });
  await page.goto(`/campaigns/${id}/screen`);
  const link = await page.getByLabel('Player link').inputValue();
  return { link, send, prepare, act: (action: object) => call(page, `${api}/screen`, action) };
}

function expectScene(player: Page, kind: string) {
  return expect(player.locator('[data-scene]').first()).toHaveAttribute('data-scene', kind);
}

function png() {
  const create = { width: 320, height: 200, channels: 3, background: 'teal' } as const;
  return sharp({ create }).png().toBuffer();
}

/** Pastes a picture, alone or as a word processor sends one with its text. */
function paste(page: Page, picture: Buffer, text = '') {
  return page.evaluate(
    ({ bytes, text }) => {
      const clipboardData = new DataTransfer();
      clipboardData.items.add(
        new File([new Uint8Array(bytes)], 'image.png', { type: 'image/png' }),
      );
      if (text) for (const type of ['text/plain', 'text/html']) clipboardData.setData(type, text);
      const event = new ClipboardEvent('paste', { clipboardData, bubbles: true, cancelable: true });
      return document.body.dispatchEvent(event) ? 'ignored' : 'taken';
    },
    { bytes: [...picture], text },
  );
}

test('a TV joins by code, and goes dark when revoked', async ({ page, app, openWindow }) => {
  const { link } = await setUp(page, app);
  expect(link).toContain(`${app.origin}/screen/`);
  await page.getByRole('button', { name: 'Get a TV code' }).click();
  const code = await page.getByLabel('TV code').innerText();
  await expectNoAxeFindings(page);

  const tv = await openWindow(TV);
  await tv.goto('/screen');
  await tv.getByLabel('TV code').fill('AAAAAA');
  await tv.keyboard.press('Enter');
  await expect(tv.getByText('That code is wrong or has expired')).toBeVisible();
  await expectNoAxeFindings(tv);
  await tv.getByLabel('TV code').fill(code.toLowerCase());
  await tv.keyboard.press('Enter');
  await expect(tv).toHaveURL(link);
  await expect(tv.getByRole('heading', { name: 'Pim' })).toBeVisible();
  await expect(tv.locator('meta[name=robots]')).toHaveAttribute('content', /noindex/);
  await expect(page.getByText('1 screen watching')).toBeVisible();

  await page.getByRole('button', { name: 'Revoke the link' }).click();
  await expect(tv.getByRole('heading', { name: 'This screen has gone dark' })).toBeVisible();
  expect((await tv.reload()).status()).toBe(404);
  await expect(tv.getByRole('link', { name: 'Enter a code' })).toBeVisible();
  await expectNoAxeFindings(tv);
  await tv.goto(await page.getByLabel('Player link').inputValue());
  await expectScene(tv, 'party');
});

test('a second monitor follows the curtain and a shown roll', async ({ page, app }) => {
  const { send, act } = await setUp(page, app);
  const opening = page.waitForEvent('popup');
  await page.getByRole('button', { name: 'Open on a second monitor' }).click();
  const monitor = await opening;
  await expectScene(monitor, 'party');

  await page.keyboard.press('b');
  await expectScene(monitor, 'curtain');
  await expect(monitor.getByText('Pim')).toHaveCount(0);
  await expectNoAxeFindings(monitor);
  await page.getByRole('button', { name: 'Lift the curtain' }).click();
  await expectScene(monitor, 'party');

  const roll = monitor.getByRole('region', { name: 'Shown roll' });
  const { revision, events } = await send({ type: 'dice.roll', notation: '4d6kh3' });
  await act({ type: 'roll', revision });
  await expect(roll).toContainText(`Total ${events[0].roll.total}`);
  await expect(roll.getByRole('img')).toHaveCount(4);
  await expect(roll.getByRole('img', { name: 'dropped' })).toHaveCount(1);
  await expectNoAxeFindings(monitor);
  await expect(roll).toBeHidden({ timeout: 20_000 });

  await act({ type: 'roll', revision });
  await expect(roll).toBeVisible();
  await monitor.reload();
  await page.keyboard.press('b');
  await expectScene(monitor, 'curtain');
  expect(await roll.count()).toBe(0);
});

test('a pasted image is shown at once, and an added one waits', async ({
  page,
  app,
  openWindow,
}) => {
  const { link } = await setUp(page, app);
  const tv = await openWindow(TV);
  await tv.goto(link);
  const buffer = await png();

  await page.locator('input[type=file]').setInputFiles([
    { name: 'Notes.png', mimeType: 'image/png', buffer: Buffer.from('Not a picture') },
    { name: 'Harbour.png', mimeType: 'image/png', buffer },
  ]);
  await expect(page.getByText('Notes.png was not added')).toBeVisible();
  await page.getByLabel('Name of Harbour').fill('The quay');
  await page.keyboard.press('Enter');
  await expectScene(tv, 'party');
  await page.getByRole('button', { name: 'Show The quay' }).click();
  await expectScene(tv, 'image');
  await expectNoAxeFindings(page);
  await page.getByRole('button', { name: 'Delete The quay' }).click();
  await expectScene(tv, 'party');

  await page.getByRole('link', { name: 'Import', exact: true }).click();
  await expect(page.getByRole('heading', { name: 'Import', exact: true })).toBeVisible();
  await paste(page, buffer);
  await expect(page.getByText('It is a picture.').first()).toBeVisible();
  await expectScene(tv, 'party');

  // Not the bestiary, which takes pasted text for a stat block.
  await page.getByRole('link', { name: 'Ledger' }).click();
  await expect(page.getByRole('heading', { name: 'Ledger', exact: true })).toBeVisible();
  expect(await paste(page, buffer, 'The butler did it')).toBe('ignored');
  expect(await paste(page, buffer)).toBe('taken');
  await expect(tv.getByRole('img')).toHaveJSProperty('naturalWidth', 320);
  await expectNoAxeFindings(tv);
});

test('seven more tabs leave the browser free to fetch', async ({ page, app, context }) => {
  const { link } = await setUp(page, app);
  const tabs = [];
  for (const address of [...Array(2).fill(page.url()), ...Array(5).fill(link)]) {
    const tab = await context.newPage();
    await tab.goto(address);
    await expectScene(tab, 'party');
    tabs.push(tab);
  }
  await page.getByRole('button', { name: 'Drop the curtain' }).click();
  for (const tab of tabs) await expectScene(tab, 'curtain');
  await expect(page.getByText('1 screen watching')).toBeVisible();

  for (const tab of tabs) await tab.close();
  await expect(page.getByText('Nobody watching')).toBeVisible({ timeout: 30_000 });
});

test('screens come back after a restart, shared worker or none', async ({
  page,
  app,
  openWindow,
}) => {
  const { link } = await setUp(page, app);
  const players = [await openWindow(TV), await openWindow()];
  await players[1].addInitScript(() => delete window.SharedWorker);
  for (const player of players) await player.goto(link);
  await expect(page.getByText('2 screens watching')).toBeVisible();

  expect(await app.stop()).toBe(0);
  for (const player of players) {
    await expect(player.getByText('Out of touch')).toBeVisible();
    await expect(player.getByRole('heading', { name: 'Pim' })).toBeVisible();
  }
  await app.restart();
  await page.keyboard.press('b');
  for (const player of players) {
    await expectScene(player, 'curtain');
    await expect(player.getByText('Out of touch')).toBeHidden();
  }
});

test('a long passage, a horde and a reward all fit a TV', async ({ page, app, openWindow }) => {
  const { link, send, prepare, act } = await setUp(page, app);
  const tv = await openWindow(TV);
  await tv.goto(link);
  async function expectFit(kind: string, inSight: ReturnType<Page['locator']>) {
    await expectScene(tv, kind);
    for (const width of [3840, 1920, 1024]) {
      await tv.setViewportSize({ width, height: (width * 9) / 16 });
      await expectNoScrolling(tv);
      await expect(inSight).toBeInViewport({ ratio: 0.99 });
    }
    await expectNoAxeFindings(tv);
    await tv.setViewportSize({ width: 360, height: 640 });
    await expectNoAxeFindings(tv);
  }
  await expectFit('party', tv.getByRole('heading', { name: 'Pim' }));

  const passage = 'The tide has gone out further than anyone remembers. '.repeat(50);
  const markdown = `> [!read-aloud] Ebb\n> ${passage}\n>\n> Something walks in.\n\n^ebb\n`;
  await prepare({ kind: 'page', id: 'notes', role: 'prep-read', sessionId: 'night', markdown });
  await act({ type: 'show', subject: { kind: 'readAloud', pageId: 'notes', blockId: 'ebb' } });
  await expectFit('readAloud', tv.getByText('Something walks in.'));

  const name = 'Goblin of the Most Ancient and Disreputable Order of the Drain';
  const roster = [{ id: 'horde', creatureId: 'goblin', name, count: '59' }];
  await prepare({ kind: 'fight', id: 'flood', name: 'Flood', roster });
  await send({
    type: 'fight.start',
    plannedId: 'flood',
    entrants: [{ id: 'horde', initiative: 50 }],
  });
  await expectFit('fight', tv.locator('[aria-current]').first());
  await expect(tv.locator('[aria-current]')).toContainText('59 of 59');
  await expect(tv.getByRole('listitem').filter({ hasText: 'Pim' })).toBeInViewport();
  await expect(tv.getByRole('status').first()).toContainText(`Round 1. Now: ${name} A`);

  await prepare({ kind: 'reward', id: 'bounty', name: 'Bounty', xp: 50, coin: 1000 });
  await send({ type: 'reward.grant', rewardId: 'bounty', show: true });
  await expectFit('reward', tv.getByText('50 XP'));
});
