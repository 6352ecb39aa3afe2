import { readFile } from 'node:fs/promises';
import {
  button,
  call,
  expect,
  expectNoAxeFindings,
  openOddwater,
  press,
  region,
  signUp,
  test,
  visit,
} from './support';

test.beforeEach(({ page, app }) => signUp(page, app));

const cell = (page, name) => page.getByRole('gridcell', { name: new RegExp(`^${name}:`) });
const expectYours = (page, name, figure) =>
  expect(cell(page, name)).toHaveAccessibleName(new RegExp(`: ${figure}, yours in place of our`));
const expectOurs = (page, name) => expect(cell(page, name)).toHaveAccessibleName(/, ours$/);

async function savedFigures(page, id) {
  await expect(page.getByText('Figures saved')).toBeVisible();
  return (await call(page, `/api/campaigns/${id}`)).settings.rules.figures ?? {};
}

async function type(page, text, key) {
  await page.keyboard.type(text);
  await press(page, key);
}

function paste(page, text) {
  return page.evaluate((text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData('text/plain', text);
    const event = new ClipboardEvent('paste', { clipboardData, bubbles: true, cancelable: true });
    document.activeElement.dispatchEvent(event);
  }, text);
}

test('figures are typed, refused, taken back, and seen at once in the bestiary', async ({
  page,
}) => {
  const id = await openOddwater(page);
  await visit(page, 'Bestiary');
  const listed = page.getByRole('option', { name: /^Brambling/ });
  await listed.click();
  await expect(page).toHaveURL(/creature=brambling/);
  await expect(page.getByRole('heading', { name: 'Brambling' })).toBeVisible();

  await visit(page, 'House values');
  await cell(page, 'Brambling, HP').click();
  await type(page, '777', 'Tab');
  await type(page, '31', 'Tab');
  await press(page, 'ArrowRight');
  await type(page, '3d12+9', 'Enter');
  await type(page, 'banana', 'Enter');
  await expect(page.getByRole('main').getByRole('alert')).toContainText('“banana” is not dice');
  await expect(page.locator('input:focus')).toHaveValue('banana');
  await expectNoAxeFindings(page);
  await press(page, 'Escape');
  expect(await savedFigures(page, id)).toEqual({
    'creatures.brambling.hp': 777,
    'creatures.brambling.ac': 31,
    'creatures.brambling.die': '3d12',
    'creatures.brambling.damageBonus': 9,
  });

  await button(page, /^Back to ours .* for Brambling, AC$/).click();
  await expectOurs(page, 'Brambling, AC');
  await press(page, 'Control+z');
  await expectYours(page, 'Brambling, AC', 31);

  await visit(page, 'Bestiary');
  await expect(listed).toContainText('AC 31');
  await listed.click();
  await expect(page).toHaveURL(/creature=brambling/);
  await expect(page.getByRole('main')).toContainText('3d12+9');

  await visit(page, 'Settings');
  await expect(page.getByText('4 figures are yours')).toBeVisible();
  await expect(page.getByLabel('Roll each monster’s HP')).toBeHidden();
  await page.getByRole('link', { name: 'Open House values' }).click();
  await button(page, 'All back to ours').click();
  await expectOurs(page, 'Brambling, HP');
  expect(await savedFigures(page, id)).toEqual({});
  await press(page, 'Control+z');
  await expectYours(page, 'Brambling, HP', 777);
});

test('a tab whose saves are held up loses neither its own edits nor another tab’s', async ({
  page,
  context,
}) => {
  const id = await openOddwater(page);
  await visit(page, 'House values');
  await button(page, 'DCs').click();
  const other = await context.newPage();
  await other.goto(page.url());
  await button(other, 'DCs').click();

  await page.bringToFront();
  await page.route('**/api/campaigns/*/settings', (route) => route.abort());
  await cell(page, 'Easy, DC').click();
  await type(page, '41', 'Enter');
  await type(page, '42', 'Enter');

  await cell(other, 'Hard, DC').click();
  await type(other, '43', 'Enter');
  await expectYours(page, 'Hard, DC', 43);
  await expectYours(page, 'Easy, DC', 41);
  await expect(page.getByText('Saving figures…')).toBeVisible();

  await page.bringToFront();
  await page.unrouteAll();
  await expectYours(other, 'Standard, DC', 42);
  expect(await savedFigures(page, id)).toEqual({
    'dcs.easy': 41,
    'dcs.standard': 42,
    'dcs.hard': 43,
  });
});

test('a paste is refused whole, mended, applied, and reused in another campaign', async ({
  page,
}) => {
  const id = await openOddwater(page, 'First Tide');
  await visit(page, 'House values');
  await cell(page, 'Brambling, HP').click();
  const rows = 'Name\tPrice\tHit points\tDC\nTrol\t\t1,200\nLodging\t40 gold\nHard\t\t\t100';
  await paste(page, rows);
  await expect(region(page, 'Problems').getByRole('row')).toHaveText([
    /Line/,
    /^2Trol.*Did you mean Troll\?/,
    /^4HardDC.*from 1 to 99/,
  ]);
  await expect(button(page, 'Apply')).toBeDisabled();
  await expectNoAxeFindings(page);

  await page.getByLabel('Rows').fill(rows.replace('Trol', 'troll').replace('100', '17'));
  await expect(region(page, 'Changes')).toContainText('40 gold');
  await button(page, 'Apply').click();
  await expectYours(page, 'Troll, HP', '1,200');
  const figures = { 'creatures.troll.hp': 1200, 'prices.lodging': 40, 'dcs.hard': 17 };
  expect(await savedFigures(page, id)).toEqual(figures);

  await button(page, 'Reuse').click();
  await page.getByRole('menuitem', { name: 'Copy your figures' }).click();
  await expect(page.getByText('Your figures are copied')).toBeVisible();
  const downloading = page.waitForEvent('download');
  await button(page, 'Reuse').click();
  await page.getByRole('menuitem', { name: 'Download your figures' }).click();
  const buffer = await readFile(await (await downloading).path());

  const nextId = await openOddwater(page, 'Second Tide');
  await visit(page, 'House values');
  await button(page, 'Reuse').click();
  await page.getByRole('menuitem', { name: 'Take from First Tide' }).click();
  await expect(page.getByText('3 figures will change.')).toBeVisible();
  await button(page, 'Apply').click();
  expect(await savedFigures(page, nextId)).toEqual(figures);

  await button(page, 'Paste rows').click();
  await page
    .getByRole('dialog')
    .locator('[type=file]')
    .setInputFiles({ name: 'figures.csv', mimeType: 'text/csv', buffer });
  await expect(page.getByText('3 figures are yours already.')).toBeVisible();
  await page.getByLabel('Rows').clear();
  await press(page, 'Control+v');
  await expect(page.getByLabel('Rows')).toHaveValue(/^Creature\tHP\nTroll\t1200\n/);
});

test('a creature from scratch has a multiattack, a timed action and an immunity', async ({
  page,
}) => {
  await openOddwater(page);
  await visit(page, 'Bestiary');
  await button(page, 'New creature').click();
  await button(page, 'Start from scratch').click();
  const form = page.getByRole('dialog');
  const field = (name) => form.getByLabel(name, { exact: true });
  await field('Name').fill('Mudlark');
  await field('Attacks a turn').fill('2');
  await button(form, 'Add an action').click();
  await page.keyboard.type('Wallow');
  await form.getByRole('combobox', { name: 'Proposed' }).selectOption({ label: 'On set turns' });
  await field('Then every').fill('3');
  await form.getByText('Defences').click();
  await form.getByRole('group', { name: 'Immune to' }).getByLabel('Goat').check();
  await expectNoAxeFindings(page);
  await field('Name').press('Enter');
  await expect(form).toBeHidden();
  await expect(page.getByRole('article', { name: 'Mudlark' })).toContainText(
    /Goat.*2 attacks a turn.*Wallow.*Turn 2, then every 3/,
  );
});
