import type { Page } from '@playwright/test';
import {
  button,
  call,
  command,
  expect,
  expectNoAxeFindings,
  expectSaved,
  press,
  region,
  row,
  rows,
  signUp,
  startFight,
  test,
  visit,
} from './support';

test.use({ diceSeed: 'bells' });
test.beforeEach(({ page, app }) => signUp(page, app));

const field = (page: Page, name: string) => page.getByRole('textbox', { name, exact: true });
const listed = (page: Page) => page.getByRole('listbox', { name: 'Creatures' }).getByRole('option');

async function openCampaign(page: Page, path = '') {
  const { id } = await call(page, '/api/campaigns', { name: 'The Belfry', ruleSet: 'fifth' });
  const sheet = { level: 5, ac: 1, maxHp: 90, initiative: 0, passivePerception: 12 };
  await command(page, id, { type: 'hero.add', name: 'Pim', sheet });
  await page.goto(`/campaigns/${id}${path}`);
}

async function typeOver(page: Page, name: string, text: string) {
  await field(page, name).fill(text);
  await press(page, 'Enter');
}

async function addEntry(page: Page, adder: string, wording: string) {
  await button(page, adder).click();
  await page.getByRole('menuitem', { name: new RegExp(`^${wording}`) }).click();
  await expect(field(page, 'Called')).toBeFocused();
}

async function planFight(page: Page, name: string, creatures: string[]) {
  await page.getByRole('button', { name: 'Add a fight' }).first().click();
  const fight = page.getByRole('dialog', { name: 'New fight' });
  await fight.getByRole('textbox').first().fill(name);
  for (const creature of creatures) {
    await fight.getByRole('combobox', { name: 'Add a creature' }).fill(creature);
    await fight.getByRole('option', { name: creature }).first().click();
  }
}

test('a dragon gets lair actions, and fights beside a creature from scratch', async ({ page }) => {
  await openCampaign(page, '/bestiary?creature=adult-red-dragon');
  const editor = region(page, 'Creature editor');

  await test.step('a copy is added by its first change, and a slip loses nothing', async () => {
    await button(page, 'Edit a copy').click();
    await expect(field(page, 'AC')).toHaveValue('19');
    await expect(listed(page)).toHaveCount(322);
    await typeOver(page, 'AC', '2o');
    await expect(editor.getByRole('alert')).toContainText(
      'AC must be a whole number from 0 to 99.',
    );
    await expect(field(page, 'AC')).toHaveValue('2o');
    await expectNoAxeFindings(page);
    await typeOver(page, 'AC', '20');
    await expect(listed(page)).toHaveCount(323);
    await typeOver(page, 'CR', '18');
    await expect(editor).toContainText('20,000 XP');
    await press(page, 'Control+z');
    await expect(field(page, 'CR')).toHaveValue('17');
    await button(page, 'AC: 19').click();
    await expect(field(page, 'AC')).toHaveValue('19');
  });

  await test.step('entries are added, moved, removed and put back', async () => {
    const lair = region(page, 'Lair actions');
    await addEntry(page, 'Add a lair action', 'In my own words');
    await expect(lair).toContainText('Left to you');
    await field(page, 'Called').fill('Slag');
    await field(page, 'What it does').fill(
      'Each creature near the Adult Red Dragon must succeed on a DC 40 Dexterity saving throw or take 7 fire damage.',
    );
    await expect(lair).toContainText(/Tracker: .*DC 40/);
    await expectNoAxeFindings(page);
    await press(page, 'Control+Enter');
    await expect(button(page, 'Edit Slag')).toBeFocused();
    await addEntry(page, 'Add a lair action', 'Lair action with a condition');
    await press(page, 'Enter');
    await button(page, 'Move Upheaval up').click();
    await expect(lair).toContainText(/Upheaval\..*Slag\./);

    await button(page, 'Remove Tail').click();
    await button(page, 'Remove Bite').click();
    await button(page, 'Put back Bite').click();
    await typeOver(page, 'Name', 'Ashmaw');
    await page.getByLabel('A proper name').check();
    await expectSaved(page);
    await page.reload();
    await expect(region(page, 'Stat block')).toContainText('Each creature near Ashmaw must');
    await expect(region(page, 'Stat block')).toContainText('Bite.');
    await expect(region(page, 'Stat block')).not.toContainText('Tail.');
  });

  await test.step('one from scratch is typed in from the keyboard', async () => {
    await button(page, 'New creature').click();
    await button(page, 'Start from scratch').click();
    await expect(field(page, 'Name')).toBeFocused();
    await page.keyboard.type('Bell Wight');
    await expect(field(page, 'Name')).toHaveValue('Bell Wight');
    await field(page, 'Strength').focus();
    for (const score of ['16', '14']) {
      await page.keyboard.type(score);
      await press(page, 'Tab');
    }
    await typeOver(page, 'Hit dice', '4d8 + 4');
    await expect(field(page, 'HP')).toHaveValue('22');
    await typeOver(page, 'Saves', 'dex');
    await expect(field(page, 'Saves')).toHaveValue('Dex +4');
    await addEntry(page, 'Add an action', 'Melee weapon attack');
    await typeOver(page, 'Called', 'Toll');
    await expect(region(page, 'Actions')).toContainText(/Tracker: .*\+5 to hit/);
    await button(editor, 'Done').click();
    await expect(region(page, 'Stat block')).toContainText('Your own stat block');
  });

  await test.step('both fight, and a later edit does not reach the fight', async () => {
    await visit(page, 'One-sheet');
    await planFight(page, 'The belfry', ['Ashmaw', 'Bell Wight']);
    await button(page, 'Add fight').click();
    await startFight(page, 'The belfry', { 'Bell Wight': 25, Ashmaw: 10, Pim: 5 });
    await expect(rows(page).nth(1)).toContainText('Lair');

    await visit(page, 'Bestiary');
    await listed(page).filter({ hasText: 'Bell Wight' }).click();
    await button(page, 'Edit').click();
    await typeOver(page, 'HP', '99');
    await button(page, 'Remove Toll').click();
    await expectSaved(page);

    await visit(page, 'Tracker');
    await expect(row(page, 'Bell Wight')).toContainText('22');
    await press(page, '1');
    await button(page, 'Pim').click();
    await expect(page.getByText(/d20 \(\d+\) \+ 5 = \d+ vs AC 1\b/).first()).toBeVisible();
    await press(page, 'n');
    await expect(button(page, /Slag/).first()).toBeVisible();
  });
});

test("a reskin's stat block is edited without leaving its roster", async ({ page }) => {
  await openCampaign(page);
  await planFight(page, 'The loft', ['Giant Spider']);
  await button(page, 'Reskin Giant Spider').click();
  await button(page, 'Edit the whole stat block').click();
  await expect(page.getByRole('alert').filter({ hasText: 'name' })).toBeVisible();
  await field(page, 'Name').fill('Net-Mother');
  await button(page, 'Edit the whole stat block').click();

  const editor = page.getByRole('dialog', { name: 'Edit the stat block' });
  await typeOver(page, 'Immune', 'tar');
  await expect(editor.getByRole('alert')).toContainText('"tar" is not a damage type.');
  await press(page, 'Escape');
  await expect(field(page, 'Immune')).toHaveValue('');
  await addEntry(page, 'Add a trait', 'Regeneration');
  await typeOver(page, 'Called', 'Mending');
  await expect(editor).toContainText('Mending. The Net-Mother regains 5 hit points');
  await expectNoAxeFindings(page);
  await button(page, 'Remove Mending').click();
  await expect(button(page, 'Edit Mending')).toBeHidden();
  await press(page, 'Control+z');
  await expect(button(page, 'Edit Mending')).toBeAttached();
  await field(page, 'HP').fill('41');
  await button(editor, 'Done').click();

  await expect(page.getByRole('dialog', { name: 'New fight' })).toContainText('41 HP');
  await button(page, 'Add fight').click();
  await expect(region(page, 'Monsters')).toContainText('Net-Mother');
});
