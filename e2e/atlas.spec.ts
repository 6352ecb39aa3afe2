import {
  button,
  call,
  command,
  expect,
  expectNoAxeFindings,
  expectSaved,
  openOddwater,
  region,
  signUp,
  test,
  visit,
} from './support';

test('a GM preps a night from the atlas, and what is settled there pays once', async ({
  page,
  app,
}) => {
  await signUp(page, app);
  const id = await openOddwater(page);
  await command(page, id, { type: 'hero.add', name: 'Maud', sheet: { baseHp: 20, baseAc: 12 } });
  const main = page.getByRole('main');
  const dialog = page.getByRole('dialog');
  const woods = main.getByRole('article', { name: 'The Forsaken Woods' });
  const cache = main.getByRole('group', { name: 'Road Cache' });

  await test.step('a book opens behind a spoiler warning, which can be put back', async () => {
    await visit(page, 'Atlas');
    await expect(main.getByRole('article')).toHaveCount(10);
    const unwritten = main.getByRole('article', { name: 'The Titan Forge' });
    await expect(unwritten).toContainText('cannot be played yet');
    await expect(unwritten.getByRole('button')).toHaveCount(0);
    await expectNoAxeFindings(page);

    await woods.getByRole('link', { name: 'Look inside' }).click();
    await expect(main).toContainText('Spoilers ahead');
    await expect(main).not.toContainText('The Old Road');
    await button(page, 'Show me inside').click();
    await page.reload();
    await expect(cache).toBeVisible();
    await expectNoAxeFindings(page);
    await button(page, 'Hide spoilers').click();
    await expect(main).not.toContainText('The Old Road');
    await button(page, 'Show me inside').click();
  });

  await test.step('two locations fill the one-sheet in one edit', async () => {
    await button(page, 'Prep from atlas').click();
    await dialog.getByRole('checkbox', { name: /^The Divided Trail/ }).check();
    await expectNoAxeFindings(page);
    await button(dialog, 'Fill the one-sheet').click();
    await expect(region(page, 'Monsters')).toContainText('Road Mark');
    await expect(region(page, 'Numbers')).toContainText('The Spinning Signpost');
    await page.keyboard.press('Control+z');
    await expect(main).not.toContainText('The Old Road');
    await page.keyboard.press('Control+Shift+z');
    await expect(region(page, 'Rewards')).toContainText('Road Cache');

    await button(page, 'Prep from atlas').click();
    await expect(dialog.getByText('On the sheet')).toHaveCount(2);
    await expect(button(dialog, 'Fill the one-sheet')).toBeDisabled();
    await button(dialog, 'Cancel').click();
    await expectSaved(page);
  });

  await test.step('a locked tier is refused until the GM overrules it', async () => {
    await visit(page, 'Atlas');
    await button(woods, 'Set out').click();
    await dialog.getByRole('radio', { name: /^Advanced/ }).check();
    await expect(dialog).toContainText('Advanced opens once Basic is complete in');
    await expect(button(dialog, 'Set out at Advanced')).toBeDisabled();
    await expectNoAxeFindings(page);
    await dialog.getByRole('checkbox', { name: 'Overrule the gate' }).check();
    await button(dialog, 'Set out at Advanced').click();
    await expect(page).toHaveURL(/expedition$/);
    await expect(main).toContainText('Advanced');
  });

  await test.step('a chest opened on the one-sheet is open on the Expedition page', async () => {
    await visit(page, 'One-sheet');
    await button(main.getByRole('group', { name: 'Road Mark' }), 'Skip by ruling').click();
    await button(cache, 'Open it').click();
    await expect(cache).toContainText('Opened');
    await expectNoAxeFindings(page);

    await visit(page, 'Expedition');
    await expect(cache).toContainText('Opened');
    await expect(button(cache, 'Open it')).toHaveCount(0);
    const { rows } = await call(page, `/api/campaigns/${id}/ledger`);
    expect(rows.filter(({ body }) => body.name.includes('Road Cache'))).toHaveLength(1);
  });

  await test.step('the wrap-up says how each part stands, and carries on what lies ahead', async () => {
    await visit(page, 'Wrap-up');
    await expect(cache).toContainText('Done');
    await expect(main).toContainText('Left over: The Divided Trail.');
    await button(page, /^Move unused/).click();
    await expect(region(page, 'From the atlas')).not.toContainText('The Divided Trail');
  });

  await test.step('a book is found by its name', async () => {
    await page.keyboard.press('Control+k');
    await page.keyboard.type('boglands');
    await page.getByRole('option', { name: /^Boglands/ }).click();
    await expect(page).toHaveURL(/atlas\?book=boglands$/);
  });
});
