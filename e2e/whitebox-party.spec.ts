import {
  button,
  call,
  command,
  expect,
  expectNoAxeFindings,
  press,
  region,
  signUp,
  test,
} from './support';

test('a fighter is equipped, and a hireling is hired, paid and mourned', async ({ page, app }) => {
  await signUp(page, app);
  const { id } = await call(page, '/api/campaigns', { name: 'Underhill', ruleSet: 'whitebox' });
  const prize = { coin: 9000, items: [{ name: 'Jade statue', count: 1 }] };
  await command(page, id, { type: 'ledger.gain', name: 'Savings', reason: 'opening', prize });
  await page.goto(`/campaigns/${id}/party`);
  const name = page.getByLabel('Name', { exact: true });
  const card = (name) => page.getByRole('article', { name });

  await button(page, /^Add a hero/).click();
  await name.fill('Brann');
  await button(page, 'Fighter').click();
  await page.getByLabel('AC, ascending').fill('4');
  await button(page, 'I type descending AC').click();
  await expect(page.getByLabel('AC, descending')).toHaveValue('4');
  await name.press('Enter');
  await expect(page.getByText('Added Brann')).toBeVisible();
  await button(page, 'Done').click();
  await expect(card('Brann')).toContainText('15 [4]');

  await page.getByRole('link', { name: 'Brann’s gear' }).click();
  await button(page, 'Buy Plate mail').click();
  await expect(region(page, 'The buyer')).toContainText('Has 10 gp');
  await button(page, 'Buy Chain mail').click();
  await expect(page.getByText('That takes 40 gp, and the party has 10 gp.')).toBeVisible();
  await page.getByLabel('Buy for').selectOption('The party');
  await button(page, 'Weigh it').click();
  await page.getByLabel('Weight', { exact: true }).fill('12');
  await press(page, 'Enter');
  await expect(region(page, 'The buyer')).toContainText('Move 6 · Brann is slowest');
  await expectNoAxeFindings(page);

  await page.goBack();
  await button(page, 'Hire').click();
  await page.getByRole('radio', { name: /^Porter/ }).check();
  await name.fill('Wat');
  await name.press('Enter');
  await expect(card('Brann')).toContainText('Move 12');
  await button(page, 'Rest a day').click();
  await expect(card('Wat')).toContainText('Owed 3 sp');
  await button(page, 'Pay all 3 sp').click();
  await expect(region(page, 'The purse')).toContainText('9 gp 7 sp');

  await button(page, 'More for Wat').click();
  await page.getByRole('menuitem', { name: 'Mark as fallen' }).click();
  await expect(region(page, 'Roll of the dead')).toContainText(
    /Wat.*Porter to the party.*Day 2, 08:00/,
  );
  await expectNoAxeFindings(page);
  await press(page, 'Control+z');
  await expect(region(page, 'Roll of the dead')).toBeHidden();
});

test('a check is a chain of chances in 6, rolled with real dice', async ({ page, app }) => {
  await signUp(page, app);
  const { id } = await call(page, '/api/campaigns', { name: 'Underhill', ruleSet: 'whitebox' });
  await command(page, id, { type: 'hero.add', name: 'Brann', sheet: { maxHp: 10 } });
  await page.goto(`/campaigns/${id}`);
  await button(region(page, 'Numbers'), /^Add a check/)
    .last()
    .click();
  const dialog = page.getByRole('dialog');
  await dialog.getByLabel('Name').fill('Loose flagstone');
  await dialog.getByLabel('Chance').fill('1 in 6');
  await dialog.getByLabel('Springs on').fill('2 in 6');
  await dialog.getByLabel('Damage').fill('3');
  await expect(dialog).not.toContainText(/Passive|DC|Damage type|Social/i, { useInnerText: true });
  await press(page, 'Enter');
  await expect(page.getByRole('columnheader', { name: 'Passive' })).toHaveCount(0);

  await button(page, 'Found on 1 in 6').click();
  await dialog.getByLabel('Total for Brann').fill('4');
  await press(page, 'Enter');
  await dialog.getByRole('form', { name: 'Springs on 2 in 6' }).getByLabel('Total for').fill('2');
  await press(page, 'Enter');
  await expect(dialog).toContainText('10 → 7 HP');
});
