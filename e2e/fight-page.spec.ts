import type { Page } from '@playwright/test';
import sharp from 'sharp';
import {
  button,
  call,
  command,
  expect,
  expectNoAxeFindings,
  expectSaved,
  expectUp,
  press,
  region,
  signUp,
  test,
  visit,
} from './support';

const SHEET = { level: 3, ac: 14, maxHp: 24, initiative: 2, passivePerception: 13 };

/** A 5e campaign of two heroes and these records, open on its one-sheet. Gives its id. */
async function openCampaign(page: Page, ...records: { id: string }[]) {
  const { id } = await call(page, '/api/campaigns', { name: 'Low Water', ruleSet: 'fifth' });
  for (const name of ['Pim', 'Isolde']) {
    await command(page, id, { type: 'hero.add', name, sheet: SHEET });
  }
  const saves = records.map((record) => ({ id: record.id, baseRevision: null, record }));
  if (saves.length > 0) await call(page, `/api/campaigns/${id}/prep`, { saves });
  await page.goto(`/campaigns/${id}`);
  return id;
}

async function write(page: Page, opener: string | RegExp, words: string) {
  await button(page, opener).press('Enter');
  await page.keyboard.insertText(words);
  await press(page, 'Enter');
}

/** Reads the clipboard as a GM would, since plain http has no clipboard API. */
async function pasted(page: Page) {
  await press(page, 'Control+k', 'Control+v');
  const field = page.locator('input:focus');
  await expect(field).not.toHaveValue('');
  const text = await field.inputValue();
  await field.clear();
  await press(page, 'Escape');
  return text;
}

test.beforeEach(({ page, app }) => signUp(page, app));

test('a fight earns a page, is run from it, and outlasts its prep', async ({ page }) => {
  const id = await openCampaign(page);
  const dialog = page.getByRole('dialog');
  const card = page.getByRole('group', { name: 'The ford', exact: true });

  await test.step('a simple fight is given a page', async () => {
    await button(page, /^Add a fight/).click();
    await dialog.getByLabel('Name', { exact: true }).fill('The ford');
    await dialog.getByRole('combobox', { name: 'Add a creature' }).fill('2 wolves');
    await dialog.getByRole('option', { name: /^2 × Wolf/ }).click();
    await button(dialog, 'Add fight').click();
    await button(page, 'More for The ford').click();
    await page.getByRole('menuitem', { name: 'Give it a page' }).click();
    await expect(page.getByRole('heading', { level: 1 })).toHaveText('The first night — the fight');
  });

  await test.step('everything on it is edited in place', async () => {
    await write(page, /^Add a special rule/, 'The river pulls for 1d4.');
    await write(page, /^Add terrain/, 'The stones are slick.');
    await expect(region(page, 'Ending').getByRole('button')).toHaveText([/^Add an ending/]);
    await write(page, /^Add an ending/, 'They flee from fire.');
    await expect(region(page, 'Ending')).toContainText(/In view in the tracker.*More notes/);
    await write(page, 'Edit the tactics of Wolf', 'Drag the smallest under.');

    await button(page, 'Edit the roster and waves').press('Enter');
    await button(page, 'Add a wave').click();
    await page.getByRole('combobox', { name: 'Add to wave 2' }).fill('ogre');
    await page.getByRole('option', { name: /^Ogre/ }).first().click();
    await button(page, 'Done').click();
    await expectSaved(page);
    await page.reload();

    const monsters = region(page, 'Monsters');
    await expect(monsters).toContainText(/At the start2 Wolves.*Round 31 Ogre/);
    await expect(monsters).toContainText('Drag the smallest under.');
    await expect(monsters.getByRole('article', { name: 'Ogre' })).toContainText('Greatclub');
    await expect(region(page, 'At a glance').getByRole('listitem')).toHaveText([
      /1 hero/,
      /2 heroes, tonight3 foes Deadly/,
      /3 heroes/,
    ]);
  });

  await test.step('its map is prompted for, and attached', async () => {
    await page.getByText('Battle-map prompt').click();
    await button(page, /^Describe the map/).click();
    await page.getByLabel('Kind of place').fill('a ford');
    await page.getByLabel('Five or six things').fill('reeds\nstones\na ferry\na hut\npines');
    await button(page, 'Done').click();
    await button(page, 'Copy the prompt').click();
    await expect(button(page, 'Copied')).toBeVisible();
    expect(await pasted(page)).toMatch(
      /^A D&D battle map .* A ford: reeds, stones, a ferry, a hut, pines\. .* grid lines or text\.$/,
    );

    const create = { width: 1000, height: 600, channels: 3, background: '#357' } as const;
    const buffer = await sharp({ create }).png().toBuffer();
    const chooser = page.waitForEvent('filechooser');
    await button(page, 'Attach a map').click();
    await (await chooser).setFiles({ name: 'ford.png', mimeType: 'image/png', buffer });
    await expect(region(page, 'Environment')).toContainText('a square is 20 pixels');
    await expectNoAxeFindings(page);
  });

  await test.step('it is a line on the one-sheet, and survives being taken off', async () => {
    await visit(page, 'One-sheet');
    await button(page, 'More for The ford').click();
    await page.getByRole('menuitem', { name: 'Take off the page' }).click();
    await button(page, /^Add a fight/).click();
    await button(dialog, 'The ford The first night — the fight').click();
    await expect(button(card, 'Start fight')).toBeVisible();
    await expect(button(card, 'Stat blocks')).toBeHidden();
    await card.getByRole('link', { name: 'The first night — the fight' }).click();
  });

  const briefing = region(page, 'To keep in mind').getByRole('definition');
  const LINES = ['The river pulls for 1d4.', 'The stones are slick.', 'They flee from fire.'];

  await test.step('the tracker keeps its three lines in view, and shows the map', async () => {
    await button(region(page, 'At a glance'), 'Start fight').click();
    await page.getByLabel("Pim's initiative").fill('40');
    await page.getByLabel("Isolde's initiative").fill('39');
    await button(page, 'Begin').click();
    await expect(briefing).toHaveText(LINES);
    await button(page, 'Show the map').click();
    await expect(button(page, 'Show the fight')).toBeVisible();
    await expectNoAxeFindings(page);
  });

  await test.step('deleting it in mid-fight loses none of them', async () => {
    await page.getByRole('link', { name: 'Fight page' }).click();
    await expect(button(page, 'More for this page')).toBeVisible();
    const address = page.url();
    await button(page, 'More for this page').click();
    await page.getByRole('menuitem', { name: 'Delete the fight' }).click();
    await expect(button(page, /^Add a fight/)).toBeVisible();
    await expectSaved(page);
    await page.goto(address);
    await expect(page.getByRole('heading', { name: 'Fight not found' })).toBeVisible();

    await page.goto(`/campaigns/${id}/tracker`);
    await button(page, /^Next turn/).click();
    await expectUp(page, 'Isolde');
    await expect(briefing).toHaveText(LINES);
  });
});

test('a hurried plea moves favour, at the price and under the cap that are set', async ({
  page,
}) => {
  const id = await openCampaign(page, { kind: 'npc', id: 'orla', name: 'Orla' });
  const dialog = page.getByRole('dialog');
  const favour = async () => {
    const { documents } = await call(page, `/api/campaigns/${id}/table`);
    return documents.find(({ key }) => key === 'progress')?.value.favour ?? [];
  };

  await visit(page, 'Settings');
  await page.getByLabel('Penalty for hurrying').fill('99');
  await press(page, 'Enter');
  await expect(page.getByText('Type a whole number from 0 to 30.')).toBeVisible();
  await page.getByLabel('Penalty for hurrying').fill('4');
  await page.getByLabel('Level cap').fill('3');
  await press(page, 'Enter');
  await visit(page, 'Party');
  await expect(page.getByText('Capped at level 3')).toHaveCount(2);

  await visit(page, 'One-sheet');
  await button(page, /^Add a check/).click();
  await dialog.getByLabel('Name', { exact: true }).fill('The key');
  await dialog.getByRole('combobox', { name: /^Roll/ }).selectOption('Persuasion');
  await dialog.getByLabel('On a success', { exact: true }).fill('She lends it');
  await dialog.getByText('Time and reason').click();
  await dialog.getByLabel('Usually takes').selectOption('An hour');
  await dialog.getByText('Social check').click();
  await dialog.getByLabel('Who is swayed').selectOption('An NPC');
  await dialog.getByLabel('Which NPC').selectOption('Orla');
  await dialog.getByLabel('Favour if it works').selectOption('+2');
  await expectNoAxeFindings(page);
  await button(dialog, 'Add check').click();

  await expect(region(page, 'Numbers')).toContainText('Social: to sway Orla');
  await button(page, 'Persuasion DC 12').click();
  await dialog.getByText('Hurried', { exact: true }).click();
  await dialog.getByLabel('Time spent').selectOption('A minute, at −8');
  await dialog.getByLabel('Distrust', { exact: true }).fill('2');
  await expect(dialog).toContainText('22 or more passes.');
  await expectNoAxeFindings(page);
  await dialog.getByLabel('Total for Pim').fill('22');
  await press(page, 'Enter');
  await expect(dialog).toContainText('2 steps × 4) − 2 (distrust) = 12 vs Persuasion DC 12');
  await expect(dialog).toContainText('Favour with Orla rises to +2');
  await button(dialog, 'Done').click();
  expect(await favour()).toEqual([{ npcId: 'orla', amount: 2 }]);

  await button(page, /^Undo the roll for The key/).click();
  await expect.poll(favour).toEqual([]);
});
