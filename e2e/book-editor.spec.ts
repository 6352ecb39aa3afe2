import { command, expect, expectNoAxeFindings, openOddwater, signUp, test } from './support';

const press = (page, name) => page.getByRole('button', { name, exact: true }).click();
const choose = (page, name) => page.getByRole('menuitem', { name }).click();
const turnTo = (page, name) =>
  page.getByRole('list', { name: 'Locations' }).getByRole('button', { name }).click();
const saved = (page) => expect(page.getByText('Saved', { exact: true })).toBeVisible();

async function addDiscovery(page, name) {
  await press(page, 'Discovery');
  await page.getByLabel('Name', { exact: true }).fill(name);
  await page.getByLabel('Gold', { exact: true }).fill('a lot');
  await press(page, 'Add discovery');
  await expect(page.getByRole('dialog').getByRole('alert')).toContainText('Prize: Gold');
  await page.getByLabel('Gold', { exact: true }).fill('12');
  await press(page, 'Add discovery');
}

test.beforeEach(({ page, app }) => signUp(page, app));

test('a GM writes a book, sets out in it, and edits it under the run', async ({ page }) => {
  const id = await openOddwater(page);
  await command(page, id, { type: 'hero.add', name: 'Maud', sheet: { baseHp: 20, baseAc: 12 } });
  await page.getByRole('link', { name: 'Atlas', exact: true }).click();
  await press(page, 'Write a book');
  await page.getByLabel('The book is called').fill('The Drowned Mill');
  await page.getByLabel('It starts at').fill('The towpath');
  await page.keyboard.press('Enter');
  for (const name of ['The mill race', 'The cellar']) {
    await page.getByLabel('A new location').fill(name);
    await page.keyboard.press('Enter');
  }
  await press(page, 'Combat');
  await page.getByRole('combobox', { name: 'Add a creature' }).fill('2 bramblings');
  await page.getByRole('option', { name: '2 × Brambling' }).click();
  await expectNoAxeFindings(page);
  await press(page, 'Add combat');
  await expect(page.getByRole('group', { name: 'Bramblings' })).toContainText('Required');

  await turnTo(page, 'The mill race');
  await press(page, 'More for the path to The cellar');
  await choose(page, 'Remove');
  await expect(page.getByRole('button', { name: '1 flaw' })).toBeVisible();
  await page.keyboard.press('Control+z');
  await expect(page.getByRole('button', { name: '1 flaw' })).toBeHidden();

  const editor = page.url();
  await press(page, 'Set out');
  await press(page, 'Set out at Basic');
  await expect(page).toHaveURL(/expedition/);
  await page.goto(editor);
  await expect(page.getByRole('note')).toContainText('A run is in progress, at The towpath');
  await press(page, 'More for The mill race');
  await choose(page, 'Remove the location');
  await expect(page.getByRole('region', { name: 'Paths onward' })).toContainText('The cellar');
  await addDiscovery(page, 'A lost purse');
  await expect(page.getByRole('group', { name: 'A lost purse' })).toContainText(
    'Counts from the next run',
  );
  await expectNoAxeFindings(page);

  await saved(page);
  await command(page, id, { type: 'rules', command: { type: 'returnToTown' } });
  await page.reload();
  await expect(page.getByRole('list', { name: 'Locations' }).getByRole('button')).toHaveText([
    'The towpath',
    'The cellar',
  ]);
});

test('two tabs edit one of ours, which can go back to ours and be edited again', async ({
  page,
  context,
}) => {
  const id = await openOddwater(page);
  const other = await context.newPage();
  const note = (tab) => tab.getByRole('region', { name: /^The location/ });
  async function write(tab, words) {
    await tab.getByRole('button', { name: 'Edit the note' }).press('Enter');
    await tab.getByRole('textbox', { name: 'Note', exact: true }).fill(words);
  }
  const turnToPlace = (tab, place) =>
    tab.getByRole('list', { name: 'Locations' }).getByRole('button').nth(place).click();
  await page.goto(`/campaigns/${id}/book-editor?book=the-forsaken-woods`);
  await press(page, 'Show me inside');
  await other.goto(page.url());

  // Both have begun to type while the book is still ours.
  await turnToPlace(other, 1);
  await write(page, 'Mind the roots.');
  await write(other, 'Mind the webs.');
  for (const tab of [page, other]) await tab.keyboard.press('Control+Enter');
  await turnToPlace(page, 1);
  await turnToPlace(other, 0);
  await expect(note(page)).toContainText('Mind the webs.');
  await expect(note(other)).toContainText('Mind the roots.');
  await other.close();

  await press(page, 'Back to ours');
  await expect(note(page)).not.toContainText('Mind the webs.');
  await saved(page);
  await page.reload();
  await write(page, 'Mind your heads.');
  await page.keyboard.press('Control+Enter');
  await saved(page);
  await page.reload();
  await expect(note(page)).toContainText('Mind your heads.');
  await expect(page.getByText('your copy of ours')).toBeVisible();
});
