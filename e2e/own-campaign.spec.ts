import {
  button,
  connectScreen,
  expect,
  expectSaved,
  press,
  region,
  row,
  rows,
  signUp,
  test,
  visit,
} from './support';

test.use({ diceSeed: 'own campaign' });

test(
  'a night is made from nothing, with no syntax, and played',
  { tag: '@night' },
  async ({ page, app, openWindow }) => {
    const dialog = page.getByRole('dialog');
    const write = (label, text) =>
      page.getByRole('textbox', { name: label, exact: true }).fill(text);

    await signUp(page, app);
    await button(page, 'New campaign').click();
    await dialog.getByLabel('Name').fill('The Dry Race');
    await press(page, 'Enter');
    const tv = await connectScreen(page, await openWindow());

    await test.step('the party', async () => {
      await visit(page, 'Party');
      await page
        .getByRole('button', { name: /^Add a hero/ })
        .first()
        .click();
      for (const [name, ac, hp] of [
        ['Osric', '17', '22'],
        ['Wren', '13', '14'],
      ]) {
        await dialog.getByLabel('Name', { exact: true }).fill(name);
        await dialog.getByLabel('Level', { exact: true }).fill('2');
        await dialog.getByLabel('AC', { exact: true }).fill(ac);
        await dialog.getByLabel('Max HP').fill(hp);
        await press(page, 'Enter');
        await expect(tv.getByRole('heading', { name })).toBeVisible();
      }
      await button(dialog, 'Done').click();
    });

    await test.step('the one-sheet, with a roster and a reward', async () => {
      await visit(page, 'One-sheet');
      await button(page, /Say where we are/).click();
      await write('Where we are', 'The mill, at dusk.');
      await button(page, /Write the opening/).click();
      await write('Words to read aloud', 'You hear the wheel turning, and the race is dry.');
      await press(page, 'Control+Enter');
      await button(page, /Add a scene/).click();
      await write('Scene', 'The grain loft');
      await press(page, 'Enter', 'Escape');

      await button(page, /Add a fight/).click();
      await dialog.getByLabel('Name', { exact: true }).fill('Thieves in the loft');
      await dialog.getByRole('combobox', { name: 'Add a creature' }).fill('goblin');
      await dialog.getByRole('option', { name: /^Goblin/ }).click();
      await dialog.getByLabel('How it is counted').selectOption('One per hero');
      await button(dialog, 'One more').click();
      await button(dialog, 'Add fight').click();
      await expect(region(page, 'Monsters')).toContainText('3 Goblins (PCs + 1)');

      await button(page, /Add a reward/).click();
      await dialog.getByRole('textbox').first().fill("The miller's thanks");
      await dialog.getByRole('textbox', { name: 'Coin' }).fill('12 gp');
      await dialog.getByLabel('Item 1', { exact: true }).fill('Sack of flour');
      await press(page, 'Enter');
      await expect(region(page, 'Rewards')).toContainText("The miller's thanks: 12 gp");
    });

    await test.step('the prep read, with a read-aloud', async () => {
      await visit(page, 'Prep read');
      await expect(page.getByRole('heading', { name: 'The grain loft' })).toBeVisible();
      await page.getByText('What moves').click();
      await button(page, 'Read-aloud').click();
      await page.keyboard.type('Flour sifts down between the boards. Something sneezes.');
      await button(page, 'Done').click();
      await expectSaved(page);
      await page.reload();
    });

    await test.step('they are shown', async () => {
      await button(page.getByRole('group', { name: 'read-aloud 1' }), 'Show players').click();
      await expect(tv.getByText('Something sneezes.')).toBeVisible();
      await visit(page, 'One-sheet');
      await button(region(page, 'Opening'), 'Show players').click();
      await expect(tv.getByText('the race is dry')).toBeVisible();
    });

    await test.step('fought, from two gestures', async () => {
      await button(page, 'Start fight').click();
      await press(page, 'Enter');
      await expect(rows(page)).toHaveCount(5);
      await expect(tv.getByText('Round 1', { exact: true })).toBeVisible();
      for (const name of ['Goblin A', 'Goblin B', 'Goblin C']) {
        await page.getByRole('button', { name: `Damage ${name}` }).click();
        await press(page, '1', '2', 'Enter');
        await expect(row(page, name)).toContainText('Defeated');
      }
      await button(page, 'End fight').click();
      await button(page, 'Award 150 XP').click();
      await expect(tv.getByText('75 XP')).toHaveCount(2);
    });

    await test.step('and granted', async () => {
      await visit(page, 'One-sheet');
      await button(page, "Grant The miller's thanks").click();
      await expect(region(page, 'Preview')).toContainText('+12 gp');
      await press(page, 'Enter');
      await expect(tv.getByText('Sack of flour')).toBeVisible();
      await visit(page, 'Ledger');
      await expect(region(page, 'Balances')).toContainText('12 gp');
    });
  },
);
