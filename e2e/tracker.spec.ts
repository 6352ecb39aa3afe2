import type { Locator } from '@playwright/test';
import {
  button,
  connectScreen,
  expect,
  expectNoAxeFindings,
  expectSaved,
  expectUp,
  openSample,
  press,
  region,
  row,
  rows,
  seatAt,
  signUp,
  startFight,
  test,
  visit,
} from './support';

test.use({ diceSeed: 'tracker' });

const HEROES = { Ione: 15, Dagny: 9, Fennick: 6, Mabry: 3 };
const startAtTheGate = (page) =>
  startFight(page, 'Bailiffs at the gate', { Gudgeon: 20, Bailiff: 12, ...HEROES });

test.beforeEach(async ({ page, app }) => {
  await signUp(page, app);
  await openSample(page);
});

test('a fight is set up from nothing, by search and by name, HP and AC', async ({ page }) => {
  await visit(page, 'Tracker');
  await button(page, 'Set up a fight').click();
  await page.keyboard.type('3 goblins');
  await expect(button(page, 'Add 3 × Goblin')).toBeVisible();
  await expectNoAxeFindings(page);
  await press(page, 'Enter');
  await expect(rows(page)).toHaveCount(3);

  await press(page, 'a');
  await page.keyboard.type('the vicar');
  await page.getByLabel('HP', { exact: true }).fill('nine');
  await page.getByLabel('AC', { exact: true }).fill('10');
  await press(page, 'Enter');
  await expect(page.getByRole('dialog').getByRole('alert')).toContainText('"nine" is not');
  await page.getByLabel('HP', { exact: true }).fill('9');
  await press(page, 'Enter');
  await expect(row(page, 'The vicar')).toContainText('9 / 9');

  await press(page, 'n', '3', '0', 'Enter', 'Escape');
  await expect(page.getByRole('dialog')).toBeHidden();
  await press(page, 'n', '2', '9', 'Enter', 'Enter');
  await expect(rows(page)).toHaveCount(8);
  await expectUp(page, 'Dagny');
  await expect(rows(page).nth(1)).toContainText('29Fennick');

  await button(row(page, 'Fennick'), '29').click();
  await press(page, '3', '1', 'Enter');
  await expect(rows(page).first()).toContainText('31Fennick');
});

test('keys typed faster than the server answers all land where they were aimed', async ({
  page,
}) => {
  // The route is laid early, because a request made just after laying one can slip past it.
  let held = Promise.resolve();
  await page.route('**/table/commands', (route) => held.then(() => route.continue()));
  await startAtTheGate(page);
  let release;
  held = new Promise((resolve) => (release = resolve));

  await press(page, 'n', 'j', 'd', '3', 'Enter', 'j', 'd', '5', 'Enter', 'n', 'd', '1', 'Enter');
  await expectUp(page, 'Gudgeon');
  release();
  await expectSaved(page);
  await expectUp(page, 'Bailiff A');
  await expect(row(page, 'Bailiff A')).toContainText('7 / 11');
  await expect(row(page, 'Bailiff B')).toContainText('6 / 11');
  await expect(row(page, 'Ione')).toContainText('17 / 17');
});

test('real dice are typed for a monster, and the rules still apply', async ({ page }) => {
  await startAtTheGate(page);
  await button(page, 'Ione').click();
  await press(page, 'c', 'c', 'o', 'Enter', 'c', 'p', 'r', 'Enter');
  await expect(row(page, 'Ione')).toContainText('Prone');

  await press(page, '1');
  await expect(page.getByText('Advantage, target prone')).toBeVisible();
  await expectNoAxeFindings(page);
  await press(page, 'y', 'Enter');
  await expect(page.getByLabel('Gudgeon: Mace against Ione, with advantage')).toBeFocused();
  await press(page, '8', 'Enter');
  await expect(region(page, 'Latest event')).toContainText('d20 (8, typed in) + 4 = 12 vs AC 12');
  await expect(page.getByLabel('Gudgeon: Mace bludgeoning damage')).toBeFocused();
  await press(page, '6', 'Enter');
  await expect(row(page, 'Ione')).toContainText('11 / 17');

  await expect(region(page, 'Rolls waiting')).toContainText('keep concentrating, DC 10');
  await expectNoAxeFindings(page);
  await press(page, 'n');
  await expectUp(page, 'Ione');
  await press(page, 's');
  await expect(region(page, 'Latest event')).toContainText('Nothing is applied');
  await expect(row(page, 'Ione')).toContainText('Concentrating');
});

test("a hero's saved spell catches several foes, and is one undo", async ({ page }) => {
  await startAtTheGate(page);
  await press(page, 'n', '2', 'j', 'j', 'x', 'x', 'Enter');
  await expect(page.getByLabel('Ione: Burning hands fire damage')).toBeFocused();
  await press(page, '2', '2', 'Enter');
  await expect(rows(page).filter({ hasText: 'Defeated' })).toHaveCount(2);
  await press(page, 'Control+z');
  await expect(rows(page).filter({ hasText: '11 / 11' })).toHaveCount(5);
  await expect(region(page, 'Rolls waiting')).toBeHidden();
});

test('effects and areas are made up on the spot, and n carries a won fight home', async ({
  page,
}) => {
  const { waiting, keys, enter, call, select } = seatAt(page);
  await startAtTheGate(page);
  await keys('n c');
  await enter('bless');
  await keys('c');
  await page.keyboard.type('Hexed');
  await expect(page.getByRole('dialog')).toContainText('only a reminder');
  await page.getByText('Give it an effect').click();
  const topOf = async (part: Locator) => (await part.boundingBox())!.y;
  const clearance = async () =>
    (await topOf(button(page, /^Add Hexed/))) - (await topOf(page.getByLabel('Ends on damage')));
  await expect.poll(clearance).toBeGreaterThan(30);
  await page.getByLabel('Save at turn’s end').selectOption('Wisdom');
  await page.getByLabel('DC', { exact: true }).fill('12');
  await expectNoAxeFindings(page);
  await keys('Enter');

  await keys('n');
  await call('Ione: Wis save to end Hexed, DC 12, with Bless', 4);
  await expect(button(page, /^Undo Ione's Wis save/)).toBeVisible();
  await keys('Control+z');
  await expectUp(page, 'Bailiff A');
  await call('Ione: Wis save', 14);
  await expect(row(page, 'Ione')).not.toContainText('Hexed');

  await select('ione gudgeon');
  await keys('d');
  await page.keyboard.type('20 cold');
  await page.getByText('With a save').click();
  await page.getByLabel('DC', { exact: true }).fill('30');
  await expectNoAxeFindings(page);
  await keys('Enter');
  await expect(row(page, 'Gudgeon')).toContainText('12 / 32');
  await call('Ione: Dex save against Cold, DC 30', 9);
  await expect(waiting).toBeHidden();

  await keys('Escape');
  await select('gudgeon, bail a b c d e');
  await keys('d 9 9 Enter n');
  const ione = page.getByRole('group', { name: 'Ione', exact: true });
  await button(ione, 'Stabilise').click();
  await expect(ione).toContainText('Ione is stable');
  await expectNoAxeFindings(page);
  await keys('n');
  await expect(page.getByText('XP awarded')).toBeVisible();
  await keys('n');
  await expect(region(page, 'Opening')).toBeVisible();
});

test('a double click and a slip of the keys lose nothing', async ({ page }) => {
  await button(page, 'Start fight').first().dblclick({ delay: 60 });
  await press(page, '3', '0', 'Enter', 'Enter');
  await expectUp(page, 'Dagny');

  await press(page, 'd');
  const dialog = page.getByRole('dialog');
  await expect(dialog).toContainText('Resists poison.');
  await page.keyboard.type('9 poisn');
  await press(page, 'Enter');
  await expect(dialog.getByRole('alert')).toContainText('"poisn" is no damage type');
  await press(page, 'ArrowLeft', 'o', 'Enter');
  await expect(row(page, 'Dagny')).toContainText('27 / 31');
  await press(page, 'd', '-', '3', 'Enter');
  await expect(row(page, 'Dagny')).toContainText('30 / 31');

  await button(page, 'End fight').click();
  await button(page, 'Count them').click();
  await expect(button(page, 'Award 225 XP')).toBeVisible();
});

test('an order changed by key and by drag survives a reload', async ({ page }) => {
  await startAtTheGate(page);
  await button(page, 'Mabry').click();
  await press(page, 'Shift+K');
  await expect(rows(page).last()).toContainText('Fennick');

  const from = await row(page, 'Ione').getByTitle('Drag to reorder').boundingBox();
  await page.mouse.move(from.x + 20, from.y + from.height / 2);
  await page.mouse.down();
  await page.mouse.move(from.x + 20, from.y - from.height / 2, { steps: 8 });
  await page.mouse.up();
  await expect(rows(page).first()).toContainText('Ione');

  await page.reload();
  await expect(rows(page).first()).toContainText('Ione');
  await expect(rows(page).last()).toContainText('Fennick');
  await expectUp(page, 'Gudgeon');
});

test('the hidden stay off the screen until they act or arrive', async ({ page, openWindow }) => {
  const tv = await connectScreen(page, await openWindow());
  await startFight(page, 'The press-house', {
    Outrider: 1,
    'Paper Queen': 12,
    Hester: 2,
    ...HEROES,
  });
  await expect(tv.getByRole('heading', { level: 1 })).toHaveText('Ione');
  await press(page, 'n');
  await expectUp(page, 'Paper Queen');
  expect(await tv.content()).not.toMatch(/\b(Queen|Drones?)\b/);

  await press(page, '1', 'Enter');
  await expect(tv.getByRole('heading', { level: 1 })).toHaveText('Paper Queen');
  await button(page, /^in round/).click();
  await page.getByRole('menuitem', { name: 'When I say' }).click();
  await expect(button(page, 'when you say')).toBeVisible();
  await button(page, 'Bring in now').click();
  await expect(page.getByText('Arrived this round')).toBeVisible();
  await expect(tv.getByRole('listitem').filter({ hasText: 'Drone' })).toHaveCount(2);
  await expectUp(page, 'Paper Queen');
});

test('earlier events are browsed in full without moving play', async ({ page }) => {
  await startAtTheGate(page);
  await press(page, 'e', '2', '0', 'Enter');
  await expect(region(page, 'Latest event')).toContainText("Gudgeon's HP set by hand: 32 → 20");
  await expect(page.getByRole('dialog')).toBeHidden();
  await press(page, 'ArrowLeft');
  await expect(region(page, 'Latest event')).toContainText("Mabry's initiative: 3 · typed in");
  await expectUp(page, 'Gudgeon');
});

test('a second fight pauses the first, and another tab follows along', async ({
  page,
  context,
}) => {
  await startAtTheGate(page);
  const other = await context.newPage();
  await other.goto(page.url());
  await press(page, 'n');
  await expectUp(other, 'Ione');

  await visit(page, 'One-sheet');
  await startFight(page, 'The press-house', HEROES);
  await button(page, 'End fight').click();
  await button(other, 'Resume').click();
  await expectUp(page, 'Ione');
  await expect(rows(page)).toHaveCount(10);

  await press(page, 'Shift+O');
  await expect(region(page, 'Opening')).toContainText('You smell hot honey');
});

test('the command bar rolls in secret, refuses with a position, and finds', async ({
  page,
  openWindow,
}) => {
  const tv = await connectScreen(page, await openWindow());
  const bar = page.getByRole('combobox', { name: 'Roll, search or command' });
  await press(page, 'r');
  await page.keyboard.type('2d6 + ?');
  await expect(page.getByRole('option')).toHaveText([/position 7/]);
  await bar.fill('4d1kh3+40');
  await expectNoAxeFindings(page);
  await press(page, 'Enter');
  await expect(page.getByRole('status', { name: 'Latest roll' })).toContainText('= 43');
  await expect(region(tv, 'Shown roll')).toBeHidden();
  await press(page, 'w');
  await expect(region(tv, 'Shown roll')).toContainText('Total 43');

  await press(page, 'Control+k');
  await page.keyboard.type('owlbear');
  await expect(page.getByRole('option')).toHaveText([/Owlbear/]);
  await press(page, 'Enter');
  const block = page.getByRole('article', { name: 'Owlbear' });
  await button(block, '1d10 + 5').click();
  await expect(page.getByRole('status', { name: 'Latest roll' })).toContainText('Owlbear: Beak');
  await expectNoAxeFindings(page);
});

test('settings rename the campaign and hand the dice to the app', async ({ page }) => {
  await visit(page, 'Settings');
  await page.getByLabel('Name', { exact: true }).fill('Sallow Combe');
  await page.getByLabel('Who rolls for heroes').focus();
  await page.getByLabel('Who rolls for heroes').selectOption('The app');
  await page.getByLabel('Light theme').check();
  await expect(page.getByRole('link', { name: 'Sallow Combe' })).toBeVisible();
  await expectNoAxeFindings(page);

  await visit(page, 'One-sheet');
  await startAtTheGate(page);
  await press(page, 'n', '1', 'Enter');
  await expect(region(page, 'Latest event')).toContainText(/Ione .* Gudgeon with Fire bolt · d20/);
  await expectNoAxeFindings(page);
  await press(page, '?');
  await expect(page.getByRole('dialog', { name: 'Help' })).toContainText('Next turn');
  await expectNoAxeFindings(page);
});

test('latecomers join together', async ({ page }) => {
  await visit(page, 'Party');
  for (const name of ['Ione', 'Mabry']) {
    await page.getByRole('switch', { name: `${name} is here tonight` }).click();
  }
  await visit(page, 'One-sheet');
  await button(page.getByRole('group', { name: 'Bailiffs at the gate' }), 'Start fight').click();
  await button(page.getByRole('dialog'), 'Begin').click();
  await expect(page.getByRole('heading', { name: 'Round 1' })).toBeVisible();
  await press(page, 'a');
  await page.getByLabel("Ione's initiative").fill('-3');
  await page.getByLabel("Mabry's initiative").fill('-4');
  await press(page, 'Enter');
  await expect(rows(page).nth(-2)).toContainText('Ione');
  await expect(rows(page).last()).toContainText('Mabry');
});
