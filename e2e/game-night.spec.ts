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
  signUp,
  startFight,
  test,
  visit,
} from './support';

test.use({ diceSeed: 'game night 32' });

const BAILIFFS = ['A', 'B', 'C', 'D', 'E'].map((letter) => `Bailiff ${letter}`);

test(
  'a whole night is played, through a crash',
  { tag: '@night' },
  async ({ page, app, openWindow }) => {
    const tv = await openWindow({ viewport: { width: 1920, height: 1080 } });
    const onTv = (name) => tv.getByRole('listitem').filter({ hasText: name });
    const event = region(page, 'Latest event');

    await test.step('first sign-in, and the sample on a TV', async () => {
      await signUp(page, app);
      expect(await page.evaluate(() => window.isSecureContext)).toBe(false);
      await openSample(page);
      await connectScreen(page, tv);
      await expect(tv.getByRole('heading', { name: 'Dagny' })).toBeVisible();
      await button(page, 'Start session').click();
    });

    await test.step('the opening goes to the players in one press', async () => {
      await button(region(page, 'Opening'), 'Show players').click();
      await expect(tv.getByText('You smell hot honey')).toBeVisible();
    });

    await test.step('the fight starts from the one-sheet', async () => {
      const initiatives = { Gudgeon: 20, Dagny: 15, Bailiff: 12, Fennick: 9, Ione: 6, Mabry: 3 };
      await startFight(page, 'Bailiffs at the gate', initiatives);
      await expect(rows(page)).toHaveCount(10);
      await expectUp(page, 'Gudgeon');
      await expect(tv.getByRole('heading', { level: 1 })).toHaveText('Gudgeon');
      await expectNoAxeFindings(page);
    });

    await test.step('a monster attacks in two gestures', async () => {
      await press(page, '2');
      await button(page, 'Ione').click();
      await expect(event).toContainText('d20 (17) + 4 = 21 vs AC 12');
      await expect(row(page, 'Ione')).toContainText('11 / 17');
      await expect(tv.getByText('Gudgeon hits Ione.')).toBeVisible();
      await expect(onTv('Ione')).toContainText('11 / 17');
    });

    await test.step('damage is typed, and a condition added and undone', async () => {
      await press(page, 'n', 'j', 'd', '7', 'Enter');
      await expect(row(page, 'Bailiff A')).toContainText('4 / 11');
      await expect(onTv(/Bailiff\s*A/)).toContainText('Bloodied');

      await press(page, 'c', 'p', 'r', 'Enter');
      await expect(onTv(/Bailiff\s*A/)).toContainText('Prone');
      await expect(button(page, 'Undo Prone on Bailiff A')).toBeVisible();
      await press(page, 'Control+z');
      await expect(onTv(/Bailiff\s*A/)).not.toContainText('Prone');
      await expect(row(page, 'Bailiff A')).not.toContainText('Prone');
      expect(await tv.content()).not.toMatch(/bandit|\bthugs?\b|AC 1|\/ 11|\/ 32/i);
    });

    await test.step('the server is killed with a roll waiting, and nothing is lost', async () => {
      await press(page, '1', 'Enter');
      await expect(region(page, 'Rolls waiting')).toContainText(
        'Dagny: Battleaxe against Bailiff A',
      );
      await app.kill();
      await expect(tv.getByText(/out of touch/i)).toBeVisible();
      await press(page, '1', '5', 'Enter');
      await expect(page.getByText('Tablewright cannot be reached')).toBeVisible();

      await app.restart();
      await expect(tv.getByText('Dagny hits Bailiff A.')).toBeVisible();
      await expect(tv.getByText(/out of touch/i)).toBeHidden();
      await expectSaved(page);

      await page.reload();
      await expectUp(page, 'Dagny');
      await expect(row(page, 'Bailiff A')).toContainText('4 / 11');
      await expect(row(page, 'Ione')).toContainText('11 / 17');
      await expect(button(page, "Undo Dagny's Battleaxe")).toBeVisible();
      await press(page, 'p');
      await expect(page.getByLabel('Dagny: Battleaxe slashing damage')).toBeFocused();
      await press(page, '9', 'Enter');
      await expect(row(page, 'Bailiff A')).toContainText('Defeated');
    });

    await test.step('the fight is won, and pays its XP in one press', async () => {
      for (const name of BAILIFFS.slice(1))
        await button(page, name).click({ modifiers: ['Shift'] });
      await press(page, 'd', '1', '1', 'Enter');
      await button(page, 'Gudgeon').click();
      await button(page, 'More').click();
      await page.getByRole('menuitem', { name: 'Surrenders' }).click();
      await expect(row(page, 'Gudgeon')).toContainText('Surrendered');

      await button(page, 'End fight').click();
      await expect(page.getByText('225 XP ÷ 4 shares = 56 XP, rounded down')).toBeVisible();
      await expectNoAxeFindings(page);
      await button(page, 'Award 225 XP').click();
      await expect(page.getByText('XP awarded')).toBeVisible();
      await expect(tv.getByText('56 XP').first()).toBeVisible();
    });

    await test.step('loot is granted from its line', async () => {
      await visit(page, 'One-sheet');
      await button(page, 'Grant Found in the nest').click();
      await expect(region(page, 'Preview')).toContainText('+65 gp');
      await press(page, 'Enter');
      await expect(region(page, 'Rewards')).toContainText('Granted');
      await expect(tv.getByText('2 × Potion of healing')).toBeVisible();
    });

    await test.step('the night ends, and the ledger has all of it', async () => {
      await button(page, 'End session').click();
      await expect(region(page, 'The night in all')).toContainText('Dagny+56 XP');

      await visit(page, 'Ledger');
      await expect(region(page, 'Balances')).toContainText('77 gp 4 sp');
      await expect(region(page, 'Balances').getByText('956 XP')).toHaveCount(4);
      await button(page, /^Bailiffs at the gate/).click();
      await expect(page.getByText('5 × Bailiff at 25 XP = 125 XP')).toBeVisible();
    });
  },
);
