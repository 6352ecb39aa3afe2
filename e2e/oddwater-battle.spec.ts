import {
  button,
  connectScreen,
  expect,
  expectNoAxeFindings,
  expectUp,
  press,
  region,
  row,
  rows,
  signUp,
  test,
  visit,
} from './support';

test.use({ diceSeed: 'oddwater battle' });

const HEROES = ['Maud Tarrow', 'Finch', 'Ottoline Sedge', 'Brother Wick'];

test('a battle at Expert and a risky challenge, while Rested, buy a level', async ({
  page,
  app,
  openWindow,
}) => {
  const tv = await openWindow({ viewport: { width: 1920, height: 1080 } });
  const onTv = (name) => tv.getByRole('listitem').filter({ hasText: name });
  const dialog = page.getByRole('dialog');
  const latest = region(page, 'Latest event');
  const working = (within) =>
    within.getByRole('list', { name: 'The working' }).getByRole('listitem');

  /** The number keys and the cards' order are the sheet's, so actions are pressed by name. */
  async function use(action: string, target?: string) {
    const panel = page.getByRole('complementary', { name: 'Combatant' });
    await panel.getByRole('button', { name: action }).first().click();
    await (target ? button(row(page, target), target).click() : press(page, 'Enter'));
  }

  async function answer(roll: string | RegExp, typed: number) {
    await expect(region(page, 'Rolls waiting').getByLabel(roll)).toBeFocused();
    await page.keyboard.type(`${typed}\n`);
  }

  await test.step('the Company pays for lodging, and sets out Rested', async () => {
    await signUp(page, app);
    const sample = page.getByRole('article', { name: 'The River Gives Notice' });
    await button(sample, 'Open the sample').click();
    await button(page, 'Start session').click();
    await visit(page, 'Town');
    await page.getByRole('tab', { name: 'Lodging and Temple' }).click();
    await button(page, /^Lodging: /).click();
    await button(page, 'Use Rested now').click();
    await expect(region(page, 'The Company')).toContainText('Active');
    await connectScreen(page, tv);
    await expect(tv.getByText('Purse 40 gold')).toBeVisible();
  });

  await test.step('the battle starts at Expert, with the side that rolled higher ahead', async () => {
    await button(page.getByRole('group', { name: 'Finders, Keepers' }), 'Start fight').click();
    await dialog.getByLabel('Tier').selectOption('expert');
    await dialog.getByLabel('The Company’s 2d6').fill('10');
    await press(page, 'Tab', '4', 'Enter');
    await expect(rows(page)).toHaveText([
      /^12Finch/,
      /^10Ottoline/,
      /^9Brother/,
      /^8Maud/,
      /^5Cousin/,
      /^5Cousin/,
      /^3Dob/,
    ]);
    // A raider's 21 HP at 330%, rounded up, and AC 12 + 11.
    await expect(row(page, 'Dob')).toContainText('70 / 70AC 23');
    await expect(tv.getByRole('heading', { level: 1 })).toHaveText('Finch');
    await expect(onTv('Dob')).toHaveText('DobUnhurt');
    await expectNoAxeFindings(page);
  });

  await test.step("a natural 20 deals the dice's maximum", async () => {
    await use('Knives', 'Dob');
    await answer('Knives at Dob', 20);
    await expect(row(page, 'Dob')).toContainText('62 / 70');
    await expect(page.getByText('Finch has acted.')).toBeVisible();
    await expect(tv.getByText('Finch attacks Dob: CRITICAL.')).toBeVisible();
  });

  await test.step('a spell costs its mana, even when it misses', async () => {
    await press(page, 'n');
    await expectUp(page, 'Ottoline Sedge');
    await use('Cinder', 'Dob');
    await answer('Cinder at Dob', 15);
    await expect(latest).toContainText('MISS · d20 (15, typed in) + 4 = 19 vs AC 23');
    await expect(onTv('Ottoline')).toContainText('3 / 4 mana');
  });

  await test.step('a Shield Wall turns a hit into a block', async () => {
    await press(page, 'n', 'n');
    await expectUp(page, 'Maud Tarrow');
    await use('Shield Wall');
    await expect(onTv('Finch')).toContainText('Shield Wall');
    await press(page, 'n');
    await expectUp(page, 'Cousin A');
    await press(page, '1', 'y');
    await button(row(page, 'Finch'), 'Finch').click();
    await answer(/at Finch/, 3);
    await expect(latest).toContainText(
      'BLOCK · d20 (3, typed in) + 12 = 15 vs AC 16 (13 + 3 Shield Wall)',
    );
    await expect(tv.getByText('Cousin A attacks Finch: BLOCK.')).toBeVisible();
    await expect(tv.locator('body')).not.toContainText(/Expert|AC \d|raider|sneak|62/i);
  });

  await test.step('the spoils are scaled, and the foe that fled pays nothing', async () => {
    for (const foe of ['Dob', 'Cousin A']) {
      await button(page, new RegExp(`Damage ${foe}$`)).click();
      await page.keyboard.type('99\n');
      await expect(row(page, foe)).toContainText('Defeated');
    }
    await button(row(page, 'Cousin B'), 'Cousin B').click();
    await button(page.getByRole('complementary', { name: 'Combatant' }), /^More/).click();
    await page.getByRole('menuitem', { name: /^Flee/ }).click();
    await button(page, 'End fight').click();
    await expect(working(page)).toHaveText([
      '1 × Dob at 5 XP and 9 gold = 5 XP and 9 gold',
      '1 × Cousin at 4 XP and 5 gold = 4 XP and 5 gold',
      'Gold: 14 → 40 (Expert 280%)',
      'XP: 9 → 26 (Expert 280%) → 29 (Rested +10%), to each hero',
    ]);
    await button(page, 'Award the spoils').click();
    for (const hero of HEROES) await expect(onTv(hero)).toContainText('29 XP');
    await expect(onTv('The Company')).toContainText('40 gold');
  });

  const gold = 'Gold: 10 → 28 (Expert 280%) → 42 (risk +50%)';
  const xp = 'XP: 10 → 28 (Expert 280%) → 42 (risk +50%) → 47 (Rested +10%), to each hero';

  await test.step('a risky challenge shows its arithmetic before the roll', async () => {
    await visit(page, 'One-sheet');
    await button(page, 'Agility DC 15').click();
    await dialog.getByLabel('Tier').selectOption('expert');
    await expect(dialog.getByRole('group', { name: 'On a success' })).toContainText(xp);
    await dialog.getByLabel('The d20').fill('15');
    await press(page, 'Enter');
    await expect(dialog.getByRole('status')).toContainText('Success');
    await press(page, 'Enter');
    await expect(onTv('Finch')).toContainText('47 XP');
  });

  await test.step('its receipt has every step, after a restart too', async () => {
    await app.restart();
    await page.reload();
    await visit(page, 'Ledger');
    await button(page, /^The backward weir: success/).click();
    await expect(working(page)).toHaveText(['Agility: d20 (15, typed in) = 15 vs DC 15', gold, xp]);
    await expect(region(page, 'Balances')).toContainText('122 gold');
    await expectNoAxeFindings(page);
  });

  await test.step('a level is bought in Town, and the next is refused', async () => {
    await visit(page, 'Town');
    const finch = page.getByRole('row', { name: /^Finch/ });
    await expect(finch).toContainText('level 176');
    await button(page, 'Level 2 for Finch: Buy · 60 XP').click();
    await expect(finch).toContainText('level 216');
    await button(page, 'Level 3 for Finch: Buy · 120 XP').press('Enter');
    await expect(page.getByRole('main').getByRole('status')).toHaveText(
      'Level 3 for Finch costs 120 XP, and Finch has 16.',
    );
    await visit(page, 'Party');
    await expect(page.getByRole('article', { name: 'Finch' })).toContainText('17 / 17');
  });
});

test('a defeat pays nothing, leads to the Temple, and leaves the fight to be won', async ({
  page,
  app,
}) => {
  await signUp(page, app);
  await button(
    page.getByRole('article', { name: 'The River Gives Notice' }),
    'Open the sample',
  ).click();
  const fight = page.getByRole('group', { name: 'Finders, Keepers' });
  await button(fight, 'Start fight').click();
  await page.getByLabel('The Company’s 2d6').fill('12');
  await press(page, 'Tab', '2', 'Enter');

  // A draught aimed at a foe is held back.
  await page.getByRole('button', { name: 'Healing Draught' }).click();
  await button(row(page, 'Dob'), 'Dob').click();
  await expect(page.getByText('It is not meant for Dob.')).toBeVisible();
  await press(page, 'Escape');

  for (const name of ['Dob', ...HEROES]) {
    await button(page, new RegExp(`Damage ${name}$`)).click();
    await page.keyboard.type('99\n');
    await expect(row(page, name)).toContainText(/Defeated|Fallen/);
  }
  await expect(page.getByText('Every hero has fallen.')).toBeVisible();
  await button(page, 'End fight').click();
  await expect(page.getByText('A defeat: every hero fell, and nothing is owed.')).toBeVisible();
  await expect(button(page, /^Award/)).toHaveCount(0);
  await expectNoAxeFindings(page);

  await page.getByRole('link', { name: 'Carry them to the Temple' }).click();
  await button(page, /^Resurrection of Finch/).click();
  await button(page, /^Lodging: /).click();
  await visit(page, 'One-sheet');
  await button(fight, 'Start fight').click();
  await button(page, 'Use Rested now').click();
  await expect(page.getByRole('dialog')).toContainText('Rested: +10% XP');
});
