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

test.use({ diceSeed: 'rosters' });

test.beforeEach(async ({ page, app }) => {
  await signUp(page, app);
  await openSample(page);
});

const cardOf = (page, name) => page.getByRole('group', { name, exact: true });

test('a roster shows its counts, its difficulty and its stat blocks', async ({ page }) => {
  const card = cardOf(page, 'Bailiffs at the gate');
  await expect(card).toContainText('5 Bailiffs (PCs + 1, as bandit)');
  await button(card, 'Stat blocks').click();
  await expect(card).toContainText('Pack Tactics');
  await expect(card).toContainText('Two make for the coffin');

  await button(cardOf(page, 'The press-house'), 'Difficulty: Hard').focus();
  await expect(page.getByRole('listitem').getByText('1,400 adjusted XP')).toBeVisible();
  await expect(page.getByText('Waves are counted')).toBeVisible();
  await expect(
    page.getByRole('list', { name: 'Difficulty by party size' }).getByRole('listitem'),
  ).toHaveText([/3 heroes.*3 foes/, /4 heroes, tonight.*5 foes/, /5 heroes.*6 foes/]);

  await expectNoAxeFindings(page);

  await visit(page, 'The fight');
  const monsters = region(page, 'Monsters');
  await expect(monsters).toContainText('2 Outriders (PCs / 2, as giant wasp)');
  await expect(monsters).toContainText('1 Paper Queen (as ettercap, hidden)');
  await expect(monsters).toContainText(
    /Round 3\s*2 Drones \(PCs − 2, as stirge\), down the chimney/,
  );
  await expect(monsters).toContainText('Blood Drain');
  await expect(monsters).toContainText('Too heavy to fly.');
});

test('a roster is edited with plain controls, and Escape loses nothing', async ({ page }) => {
  const card = cardOf(page, 'Bailiffs at the gate');
  await button(card, 'Bailiffs at the gate').click();
  const editor = page.getByRole('dialog');
  await editor.getByRole('combobox', { name: 'Add a creature' }).fill('wolves');
  await editor.getByRole('option', { name: /^Wolf/ }).click();

  const wolves = cardOf(editor, 'Wolf');
  await wolves.getByLabel('How it is counted').selectOption('Dice or a formula');
  await wolves.getByLabel('Dice or formula').fill('a few');
  await page.keyboard.press('Escape');
  await expect(editor).toContainText('Roster, line 3: "a few" is not a count.');

  await wolves.getByLabel('How it is counted').selectOption('One per hero');
  await button(wolves, 'One fewer').click();
  await expect(editor.getByRole('listitem').filter({ hasText: 'tonight' })).toContainText(
    '9 foes Hard',
  );

  await button(editor, 'Add a wave').click();
  await editor.getByLabel('When it comes').selectOption('Comes on my word');
  await editor.getByRole('combobox', { name: 'Add to wave 2' }).fill('ogre');
  await page.keyboard.press('Enter');
  await expectNoAxeFindings(page);
  const saved = page.waitForResponse(
    (response) => response.url().endsWith('/prep') && response.request().method() !== 'GET',
  );
  await page.keyboard.press('Escape');
  await saved;

  await page.reload();
  await expect(card).toContainText('3 Wolves (PCs − 1)');
  await expect(card).toContainText('On your word: 1 Ogre');
  await expect(button(card, 'Difficulty: Deadly')).toBeVisible();
});

test('a new fight takes a typed count, warns of a reload, and is added on closing', async ({
  page,
}) => {
  await button(page, 'Add a fight').click();
  const editor = page.getByRole('dialog');
  await editor.getByRole('combobox', { name: 'Add a creature' }).fill('4 giant rats');
  await editor.getByRole('option').first().click();
  await expect(editor.getByLabel('How many')).toHaveValue('4');

  const asked = page.waitForEvent('dialog');
  await page.evaluate(() => void setTimeout(() => location.reload()));
  const warning = await asked;
  expect(warning.type()).toBe('beforeunload');
  await warning.dismiss();

  await page.keyboard.press('Escape');
  await expect(editor.getByRole('alert')).toContainText(/name/i);
  await editor.getByLabel('Name', { exact: true }).fill('The cellar');
  await page.keyboard.press('Escape');
  await expect(cardOf(page, 'The cellar')).toContainText('4 Giant Rats');
});

test('a roster shows no ids while the bestiary loads', async ({ page }) => {
  await page.route('**/creatures', () => undefined);
  await page.reload();
  await expect(cardOf(page, 'Bailiffs at the gate')).toContainText('5 Bailiffs (PCs + 1)');
});

test('a fight that is under way is resumed from its line', async ({ page }) => {
  const oneSheet = page.url();
  const card = cardOf(page, 'Bailiffs at the gate');
  await button(card, 'Start fight').click();
  await page.getByRole('dialog').getByRole('button', { name: 'Begin' }).click();
  await expect(page).toHaveURL(/tracker$/);

  await page.goto(oneSheet);
  await expect(card).toContainText('Round 1');
  await button(card, 'Resume').click();
  await expect(page).toHaveURL(/tracker$/);
});

test('a check runs its whole chain, and harms only those who failed', async ({ page }) => {
  const row = page.getByRole('row', { name: /Angry hives/ });
  await expect(row).toContainText('12 2 notice');
  await button(row, 'Nature DC 12').click();

  const dialog = page.getByRole('dialog');
  await dialog.getByLabel('Total for Fennick').fill('11');
  await page.keyboard.press('Tab');
  await page.keyboard.press('Space');
  await expect(dialog.locator(':focus')).toHaveAttribute('placeholder', 'app rolls +0');
  await page.keyboard.press('Space');
  await dialog.getByLabel('Total for Ione').fill('twelve');
  await page.keyboard.press('Enter');
  await expect(dialog.getByRole('alert')).toHaveText('Type whole numbers.');
  await dialog.getByLabel('Total for Ione').fill('12');
  await page.keyboard.press('Enter');
  await expect(dialog).toContainText('Fennick fails');
  await expect(dialog).toContainText('Ione passes');

  const save = dialog.getByRole('form', { name: 'Con save DC 11' });
  await expect(save.getByRole('checkbox')).toHaveCount(1);
  await save.getByLabel('Total for Fennick').fill('4');
  await save.getByLabel('Damage').fill('5');
  await expectNoAxeFindings(page);
  await button(save, 'Apply').click();
  await button(dialog, 'Done').click();

  const { documents } = await page.evaluate(async () => {
    const [campaign] = /campaigns\/[^/]+/.exec(location.pathname);
    return (await fetch(`/api/${campaign}/table`)).json();
  });
  const { heroes } = documents.find(({ key }) => key === 'party').value;
  expect(heroes.map(({ vitals }) => vitals.hp)).toEqual([31, 16, 17, 24]);
  expect(heroes[1].vitals.conditions).toMatchObject([{ name: 'Poisoned' }]);
});

test('an edited check is judged by its new DC, and success offers its reward', async ({ page }) => {
  await button(page, 'The appeal').click();
  const dialog = page.getByRole('dialog');
  await dialog.getByLabel('Passive score').fill('13');
  await page.keyboard.press('Tab');
  await expect(dialog.getByRole('combobox', { name: 'Roll' })).toBeFocused();
  await dialog.getByRole('combobox', { name: 'Passive' }).selectOption('Insight');
  await dialog.getByLabel('Roll DC').fill('120');
  await button(dialog, 'Save').click();
  await expect(dialog.getByRole('alert')).toHaveText('Roll: A DC is at most 99.');
  await expectNoAxeFindings(page);
  await dialog.getByLabel('Roll DC').fill('18');
  await button(dialog, 'Save').click();

  await expect(page.getByRole('row', { name: /The appeal/ })).toContainText('Insight 13 ask');
  await button(page, 'Persuasion DC 18').click();
  await dialog.getByLabel('Total for Mabry').fill('17');
  await page.keyboard.press('Enter');
  await expect(dialog).toContainText('Nobody signs');
  await expect(dialog).not.toContainText('Success earns');

  await button(dialog, 'Someone else tries').click();
  await dialog.getByLabel('Total for Dagny').fill('18');
  await page.keyboard.press('Enter');
  await expect(dialog).toContainText("The Dowager's thanks");
  await expect(dialog.getByRole('button', { name: /^Grant/ })).toBeVisible();
});
