// Plays the samples, and writes the manual's pictures into docs/images: npm run pictures
import type { Page } from '@playwright/test';
import sharp from 'sharp';
import {
  button,
  call,
  connectScreen,
  expect,
  press,
  region,
  signUp,
  test,
  visit,
} from '../support';

test.use({ diceSeed: 'pictures' });

/** Long enough for a map's rooms to fade in. */
const SETTLING_MS = 1500;

async function takePicture(page: Page, name: string) {
  await page.mouse.move(0, 0);
  await page.waitForTimeout(SETTLING_MS);
  const picture = await page.screenshot({ caret: 'hide' });
  await sharp(picture).png({ palette: true }).toFile(`docs/images/${name}.png`);
}

async function openSample(page: Page, sample: string) {
  const { id } = await call(page, '/api/campaigns', { sample });
  await page.goto(`/campaigns/${id}`);
  await expect(button(page, 'Start session')).toBeVisible();
}

async function startSession(page: Page) {
  await button(page, 'Start session').click();
  await expect(button(page, 'End session')).toBeVisible();
}

test.beforeEach(({ page, app }) => signUp(page, app));

test('the one-sheet, the tracker and the TV', async ({ page, openWindow }) => {
  await openSample(page, 'the-honey-debt');
  const tv = await connectScreen(page, await openWindow());
  await takePicture(page, 'one-sheet');

  await startSession(page);
  await button(page.getByRole('group', { name: 'The press-house' }), 'Start fight').click();
  await expect(page.getByRole('dialog')).toBeVisible();
  await press(page, 'Enter');
  await expect(page.getByRole('heading', { name: 'Round 1' })).toBeVisible();
  const acting = page
    .getByRole('complementary', { name: 'Combatant' })
    .getByRole('heading')
    .first();
  while (!(await acting.innerText()).startsWith('Outrider')) {
    const last = await acting.innerText();
    await press(page, 'n');
    await expect(acting).not.toHaveText(last);
  }
  await press(page, '1', 'Enter', 'n', '1');
  await takePicture(page, 'tracker');
  await takePicture(tv, 'screen');
});

test('a keyed site', async ({ page }) => {
  await openSample(page, 'the-honey-debt');
  await startSession(page);
  await visit(page, 'Places');
  await page.getByRole('link', { name: 'The cider works' }).click();
  await expect(page.getByRole('heading', { name: 'The cider works' })).toBeVisible();
  for (const room of ['1. Cart yard', '2. Tap-room']) {
    await press(page, 'j');
    await expect(page.getByRole('article', { name: room })).toBeVisible();
    await button(page, /^Party enters/).click();
  }
  await takePicture(page, 'site');
});

test('a stocking', async ({ page }) => {
  const dialog = page.getByRole('dialog');
  await openSample(page, 'the-honey-debt');
  await visit(page, 'Places');
  await page.getByLabel('Name of a new site').fill('The Ash Warren');
  await press(page, 'Enter');
  await page.getByRole('button', { name: /^Generate/ }).click();
  await dialog.getByRole('textbox', { name: 'Rooms' }).fill('30');
  await button(dialog, 'Use this plan').click();
  await page.getByRole('button', { name: 'Stock this level' }).click();
  await button(page.getByRole('group', { name: 'Original purpose' }), 'Tomb').click();
  await button(page.getByRole('group', { name: 'Current nature' }), 'Cult').click();
  await button(page.getByRole('navigation', { name: 'Steps' }), /^Budget/).click();
  await button(page, 'Roll the level').click();
  await expect(page.getByRole('status', { name: 'In the preview' })).toBeVisible();
  await takePicture(page, 'stocking');
});

test('a delve', async ({ page }) => {
  await openSample(page, 'the-siege-goes-on');
  await startSession(page);
  await page.getByRole('main').getByRole('link', { name: 'sap head' }).first().click();
  await button(page, /^Party enters/).click();
  await button(region(page, 'The delve'), /^New torch/).click();
  await press(page, 'n', 'n');
  await region(page, 'The delve').getByLabel('A real d6, for the next roll').fill('1');
  await press(page, 'W');
  await expect(button(page, 'Start fight')).toBeVisible();
  await takePicture(page, 'delve');
});

test('an expedition', async ({ page }) => {
  const { id } = await call(page, '/api/campaigns', { name: 'Low Water', ruleSet: 'oddwater' });
  await page.goto(`/campaigns/${id}/party`);
  await button(page, /usual four/).click();
  await visit(page, 'One-sheet');
  await startSession(page);
  await visit(page, 'Expedition');
  await button(page.getByRole('article', { name: 'The Forsaken Woods' }), 'Set out').click();
  await button(page, 'Set out at Basic').click();
  await expect(page.getByRole('heading', { name: 'The Old Road' })).toBeVisible();
  await takePicture(page, 'expedition');
});
