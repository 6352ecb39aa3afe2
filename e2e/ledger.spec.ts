import { readFile } from 'node:fs/promises';
import {
  button,
  expect,
  expectNoAxeFindings,
  openSample,
  region,
  signUp,
  test,
  visit,
} from './support';

test.use({ diceSeed: 'ledger' });

test.beforeEach(async ({ page, app }) => {
  await signUp(page, app);
  await openSample(page);
});

const hero = (page, name) => page.getByRole('article', { name, exact: true });
const entry = (page, name) =>
  page.getByRole('main').getByRole('listitem').filter({ hasText: name });

async function choose(page, opener, item) {
  await opener.click();
  await page.getByRole('menuitem', { name: item, exact: true }).click();
  return page.getByRole('dialog');
}

async function enter(page, preview) {
  await expect(region(page, 'Preview')).toContainText(preview);
  await page.keyboard.press('Enter');
  await expect(page.getByRole('dialog')).toBeHidden();
}

test('a reward is previewed, granted once, read in the ledger and reversed', async ({ page }) => {
  await button(page, 'Start session').click();
  await button(page, 'Grant The debt settled').click();
  await enter(page, 'Dagny+150 XP');
  await expect(page.getByRole('button', { name: /^Granted \d\d:\d\d/ })).toBeFocused();

  await button(page, "Grant The bearers' fee").click();
  await page.getByLabel('Coin goes to').selectOption('Split among the heroes');
  await page.getByRole('dialog').getByRole('checkbox', { name: 'Mabry' }).uncheck();
  await expectNoAxeFindings(page);
  await enter(page, '20 gp split into 3 shares, with 2 cp left in the purse');

  await visit(page, 'Ledger');
  await expect(region(page, 'Balances')).toContainText('12 gp 4 sp 2 cp');
  await expect(region(page, 'Balances')).toContainText('Dagny6 gp 6 sp 6 cp1,050 XP');
  await page.getByLabel('Filter by hero').selectOption('Mabry');
  await expect(entry(page, "The bearers' fee")).toHaveCount(0);
  await page.getByLabel('Filter by session').selectOption('Session 2 · Telling the Bees');

  const downloading = page.waitForEvent('download');
  await page.getByRole('link', { name: 'Export CSV' }).click();
  const csv = await readFile(await (await downloading).path(), 'utf8');
  expect(csv.trim().split('\r\n').slice(1)).toEqual([
    expect.stringContaining('2,Telling the Bees,The debt settled,Reward,Mabry,xp,150,XP'),
  ]);

  await page.getByRole('button', { name: /^The debt settled/ }).click();
  await expect(entry(page, 'A reward in the prep')).toContainText('150 XP each');
  await expectNoAxeFindings(page);
  await button(page, 'Reverse').click();
  await enter(page, 'Dagny−150 XP');
  await expect(entry(page, 'A reward in the prep')).toContainText('Reversed');
  await expect(region(page, 'Balances')).toContainText('Dagny6 gp 6 sp 6 cp900 XP');

  await page.getByRole('tab', { name: 'Charts' }).click();
  await expect(page.locator('.recharts-area-curve')).toHaveCount(2);
  await page.getByText('The same figures as a table').click();
  await expect(page.getByRole('row')).toHaveText([/After/, /1,050 XP/, /900 XP/]);
  await expectNoAxeFindings(page);
});

test('a reward is edited with plain controls, and a slip loses nothing', async ({ page }) => {
  await page.getByText("The bearers' fee").click();
  const editor = page.getByRole('dialog');
  await editor.getByRole('textbox', { name: 'Coin' }).fill('18 groats');
  await editor.getByLabel('Item 1', { exact: true }).fill('Beeswax candle');
  await editor.getByLabel('How many of item 1').fill('3');
  await page.keyboard.press('Enter');
  await expect(editor.getByRole('alert')).toContainText('Write coin like "18 gp"');

  await editor.getByRole('textbox', { name: 'Coin' }).fill('18 gp 5 sp');
  await page.keyboard.press('Enter');
  await button(page, "Grant The bearers' fee").click();
  await enter(page, 'The party+18 gp 5 sp+3 × Beeswax candle');
});

test('heroes are added one after another by keyboard, and edited', async ({ page }) => {
  await visit(page, 'Party');
  await page.keyboard.press('a');
  const dialog = page.getByRole('dialog');
  await expect(dialog.getByLabel('Name', { exact: true })).toBeFocused();
  for (const fields of [
    ['Osric', 'Sam', '2', '17', '22'],
    ['Wren', 'Jo', '4', '13', '27'],
  ]) {
    for (const field of fields) {
      await page.keyboard.type(field);
      await page.keyboard.press('Tab');
    }
    await page.keyboard.press('Enter');
  }
  await expect(dialog).toContainText('Added Osric and Wren');

  await page.keyboard.type('Mule');
  await dialog.getByLabel('AC', { exact: true }).fill('10');
  await page.keyboard.press('Enter');
  await expect(dialog.getByRole('alert')).toContainText('Maximum HP must be a whole number');
  await dialog.getByLabel('Max HP').fill('11');
  await dialog.getByLabel('A companion').check();
  await dialog.getByLabel('Employer').selectOption('Wren');
  await expectNoAxeFindings(page);
  await button(dialog, 'Add').click();
  await button(dialog, 'Done').click();
  await expect(hero(page, 'Mule')).toContainText('with Wren · no share');
  await expect(hero(page, 'Osric')).toContainText('22 / 22');
  await expect(hero(page, 'Wren')).toContainText('2,700 XP');

  await page.getByRole('switch', { name: 'Osric is here tonight' }).click();
  await expect(page.getByText('5 of 6 here tonight')).toBeVisible();

  await button(page, 'Wren').click();
  await dialog.getByText('Saved actions').click();
  await button(dialog, 'Action with a save').click();
  await page.keyboard.type('Fireball');
  await dialog.getByLabel('Damage dice').fill('8d6');
  await button(dialog, 'Save').click();
  await expect(dialog).toBeHidden();
  await button(page, 'Wren').click();
  await dialog.getByLabel('Level', { exact: true }).fill('5');
  await page.keyboard.press('Escape');
  await expect(hero(page, 'Wren')).toContainText('Level 5');
  await button(page, 'Wren').click();
  await expect(dialog.getByLabel('Damage dice')).toHaveValue('8d6');
  await button(dialog, 'Cancel').click();

  await choose(page, button(page, 'More for Mule'), 'Remove from the party');
  await expect(hero(page, 'Mule')).toBeHidden();
  await page.keyboard.press('Control+z');
  await expect(hero(page, 'Mule')).toBeVisible();
  await expectNoAxeFindings(page);
});

test('a hero joins with the XP that is typed, and is marked as dying at 0 HP', async ({ page }) => {
  await visit(page, 'Party');
  await page.keyboard.press('a');
  const dialog = page.getByRole('dialog');
  const fields = { Name: 'Osric', Level: '5', AC: '17', 'Max HP': '9', 'XP so far': 'lots' };
  for (const [label, text] of Object.entries(fields)) {
    await dialog.getByLabel(label, { exact: true }).fill(text);
  }
  await expect(dialog.getByLabel('XP so far')).toHaveAttribute('placeholder', '6500');
  await page.keyboard.press('Enter');
  await expect(dialog.getByRole('alert')).toContainText('XP must be a whole number');
  await dialog.getByLabel('XP so far').fill('7000');
  await page.keyboard.press('Enter');
  await button(dialog, 'Done').click();
  await expect(hero(page, 'Osric')).toContainText('7,000 XP');

  await button(hero(page, 'Osric'), 'Damage').click();
  await page.keyboard.type('9');
  await page.keyboard.press('Enter');
  await expect(hero(page, 'Osric')).toContainText('Dying');
});

test('under milestones a reward promises no XP', async ({ page }) => {
  await expect(region(page, 'Rewards')).toContainText('150 XP each');
  await visit(page, 'Settings');
  await page.getByLabel(/milestone/i).click();
  await visit(page, 'One-sheet');
  await expect(region(page, 'Rewards')).toContainText('No XP under milestones');
  await expect(region(page, 'Rewards')).not.toContainText(/\d XP/);
});

test('goods are bought, given, used, sold and split', async ({ page }) => {
  await visit(page, 'Party');
  const purse = region(page, 'The purse');
  const dialog = page.getByRole('dialog');
  await button(purse, 'Spend').click();
  await dialog.getByRole('textbox', { name: 'Coin' }).fill('50');
  await dialog.getByLabel('Item 1', { exact: true }).fill('Torch');
  await dialog.getByLabel('How many of item 1').fill('6');
  await page.keyboard.press('Enter');
  await expect(dialog.getByRole('alert')).toContainText(
    /takes 50 gp, and the party has 12 gp 4 sp/i,
  );
  await dialog.getByRole('textbox', { name: 'Coin' }).fill('4 sp');
  await enter(page, '−4 sp+6 × Torch');

  await choose(page, button(purse, 'Torch ×6'), 'Give');
  await dialog.getByRole('combobox').selectOption('Ione');
  await dialog.getByLabel('How many').fill('2');
  await enter(page, 'Ione+2 × Torch');
  await choose(page, button(hero(page, 'Ione'), 'Torch ×2'), 'Use up');
  await enter(page, 'Ione− Torch');
  await choose(page, button(hero(page, 'Ione'), 'Torch'), 'Sell');
  await dialog.getByLabel('Price for the lot').fill('1 sp');
  await enter(page, '+1 sp');
  await button(purse, 'Split').click();
  await enter(page, '12 gp split into 4 shares');

  await expect(purse).toContainText('The purse0 gp');
  await expect(purse).toContainText('Torch ×4');
  await expect(button(hero(page, 'Ione'), '3 gp 1 sp')).toBeVisible();
  await expect(hero(page, 'Ione')).not.toContainText('Torch');

  await choose(page, button(page, 'More for Dagny'), 'Opening balance');
  await dialog.getByLabel('XP', { exact: true }).fill('1800');
  await enter(page, 'Dagny+1,800 XP');
  await expect(hero(page, 'Dagny')).toContainText('Ready for level 4');
});

test('a night played on paper is wrapped up afterwards', async ({ page }) => {
  await visit(page, 'Wrap-up');
  await region(page, 'Who came').getByLabel('Mabry').uncheck();
  await button(page, 'Mark as played').click();
  await expect(page.getByText('Marked as played', { exact: true })).toBeVisible();

  await button(page, 'Grant The debt settled').click();
  await enter(page, 'Ione+150 XP');
  const dialog = await choose(page, button(page, 'New entry'), 'Reward');
  await dialog.getByLabel('What for').fill('The bailiffs, on paper');
  await dialog.getByLabel('XP', { exact: true }).fill('100');
  await dialog.getByLabel('How the XP is shared').selectOption('to split');
  await dialog.getByLabel('What for').focus();
  await enter(page, '100 XP ÷ 3 shares = 33 XP, rounded down');

  await expect(region(page, 'The night in all')).toContainText('Dagny+183 XP');
  await expect(region(page, 'The night in all')).not.toContainText('Mabry');
  await expect(region(page, 'Entries').getByRole('listitem')).toHaveCount(2);

  await button(page.getByRole('group', { name: 'Bailiffs at the gate' }), 'Count as won').click();
  await expect(region(page, 'Fights')).toContainText('4 × Bailiff (defeated)');
  await button(region(page, 'Fights'), /^Award 200 XP/).click();
  await expect(region(page, 'The night in all')).toContainText('Dagny+249 XP');
  const scene = region(page, 'Scenes played').getByLabel('Under the lime');
  await scene.click();
  await expect(scene).toBeChecked();
  await expect(page.getByText(/^Left over/).locator('..')).not.toContainText('Under the lime');

  await region(page, 'Who came').getByLabel('Ione').uncheck();
  await expect(page.getByRole('button', { name: /Undo changing who came/ })).toBeVisible();
  await page.reload();
  await expect(region(page, 'Who came').getByRole('checkbox', { checked: true })).toHaveCount(2);
  await expectNoAxeFindings(page);
});

test('play before the session is started offers to start it', async ({ page }) => {
  const offer = region(page, 'Not started');
  await expect(button(page, 'Start session')).toBeVisible();
  await expect(offer).toBeHidden();
  await page.getByLabel('Played: A writ for the deceased').click();
  await expect(offer).toContainText('Session 2 has not been started');
  await expectNoAxeFindings(page);
  await button(offer, 'Start it now').click();
  await expect(button(page, 'End session')).toBeVisible();
  await expect(offer).toBeHidden();
});

test('ending a session leads to its wrap-up, with its log', async ({ page }) => {
  await button(page, 'Start session').click();
  await button(page, 'Grant Found in the nest').click();
  await enter(page, '+65 gp');
  await button(page, 'End session').click();

  await expect(region(page, 'The night in all')).toContainText('+65 gp+2 × Potion of healing');
  await expect(button(region(page, 'Prepared rewards'), 'Grant The debt settled')).toBeVisible();
  await page.getByText("The night's log").click();
  await expect(page.getByRole('list', { name: 'The log' }).getByRole('listitem')).toHaveText([
    /Start of session 2/,
    /Found in the nest/,
    /End of session 2/,
  ]);
});
