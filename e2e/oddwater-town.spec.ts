import {
  button,
  command,
  expect,
  expectNoAxeFindings,
  openOddwater,
  region,
  signUp,
  test,
  visit,
} from './support';

const hero = (page, name) => page.getByRole('article', { name, exact: true });
const till = (page) => page.getByRole('main').getByRole('status');
const quarter = (page, name) => page.getByRole('tab', { name }).click();
const gold = (page) => region(page, 'The Company').getByRole('definition').first();

async function choose(page, opener, item) {
  await opener.click();
  await page.getByRole('menuitem', { name: item }).click();
}

async function enter(page, preview) {
  await expect(region(page, 'Preview')).toContainText(preview);
  await page.keyboard.press('Enter');
  await expect(page.getByRole('dialog')).toBeHidden();
}

/** Ada the Knight and Bede the Mage, with 200 XP each and 300 gold between them. */
async function openCompany(page) {
  const id = await openOddwater(page);
  const sheet = { baseHp: 20, baseAc: 12, die: '1d8' };
  await command(page, id, {
    type: 'hero.add',
    name: 'Ada',
    sheet: { ...sheet, calling: 'Knight' },
  });
  await command(page, id, {
    type: 'hero.add',
    name: 'Bede',
    sheet: { ...sheet, calling: 'Mage', baseMana: 3 },
  });
  const prize = { xp: 200, xpMode: 'each', coin: 300, items: [] };
  await command(page, id, { type: 'ledger.gain', name: 'Savings', prize });
}

test.beforeEach(({ page, app }) => signUp(page, app));

test('a shopping trip: one press buys, and what cannot be had says why', async ({ page }) => {
  await openCompany(page);
  await visit(page, 'Town');
  const ada = page.getByRole('row', { name: /^Ada/ });

  // She could afford level 3 as well, so a second click would show.
  await button(page, 'Level 2 for Ada: Buy · 60 XP').dblclick({ delay: 100 });
  await expect(till(page)).toHaveText('Bought Level 2 for Ada, at 60 XP.');
  await button(page, 'Health training 1 for Ada: Train · 40 XP').click();
  await expect(ada).toContainText('26 → 29 HP 1 of 3 bought');
  await expect(ada.getByRole('cell').first()).toHaveText('100');

  const shortfall = 'Level 3 for Ada costs 120 XP, and Ada has 100.';
  await button(page, 'Level 3 for Ada: Buy · 120 XP').focus();
  await expect(page.getByRole('tooltip')).toHaveText(shortfall);
  await page.keyboard.press('Enter');
  await expect(till(page)).toHaveText(shortfall);
  await page.keyboard.press('Control+z');
  await expect(ada.getByRole('cell').first()).toHaveText('140');
  await expect(till(page)).toBeEmpty();

  await button(page, 'Ember Lash: Learn · 40 gold').click();
  await expect(button(page, 'Ember Lash: Learned')).toBeDisabled();
  await button(page, 'Xov: Join at level 3').click();
  await expect(page.getByRole('row', { name: /^Xov/ })).toContainText('level 3');
  await expectNoAxeFindings(page);

  await quarter(page, 'Shop');
  await button(page, 'Weapon rank 1 for Ada: Buy · 45 gold').click();
  await expect(ada).toContainText('1d8+1 → 1d8+2 damage 1 of 3 bought');
  await button(page, '3 × Rope: Fill · 15 gold').click();
  await expect(button(page, 'Rope: Full')).toBeDisabled();
  await expect(gold(page)).toHaveText('200');
  await expectNoAxeFindings(page);

  await quarter(page, 'Side attractions');
  await button(page, 'Record a wish').click();
  await page.getByLabel('Gold thrown in').fill('5');
  await button(page, 'Cancel').click();
  await button(page, 'Record a game').click();
  await page.getByLabel('Moonbones, + or −').fill('7');
  await page.getByLabel('Gold, + or −').fill('-10');
  await enter(page, '+7 Moonbones');
  await button(page, 'Record a wish').click();
  await page.getByLabel('XP for each').fill('11');
  await enter(page, 'Ada+11 XP');
  await expect(gold(page)).toHaveText('190');
  await quarter(page, 'Guild');
  await expect(ada.getByRole('cell').first()).toHaveText('151');
});

test('the Company heals, equips a find, raises its dead and sets out Rested', async ({ page }) => {
  await openCompany(page);
  await visit(page, 'Town');
  await quarter(page, 'Shop');
  await button(page, 'Healing Draught: Buy · 15 gold').click();
  await visit(page, 'Party');
  await expect(region(page, 'Supplies')).toContainText('Healing Draught1 of 5');
  await expect(button(page, 'Split')).toHaveCount(0);

  await button(hero(page, 'Bede'), 'Damage').click();
  await page.keyboard.type('12');
  await page.keyboard.press('Enter');
  await expect(hero(page, 'Bede')).toContainText('8 / 20');
  await button(hero(page, 'Ada'), 'Use a remedy').click();
  await expect(page.getByLabel('The total of 2d4+2')).toBeVisible();
  await page.keyboard.type('77');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('dialog')).toContainText('2d4+2 comes to between 4 and 10');
  await page.getByLabel('The total of 2d4+2').fill('7');
  await page.keyboard.press('Enter');
  await expect(hero(page, 'Bede')).toContainText('15 / 20');
  await expect(region(page, 'Supplies')).toHaveCount(0);

  await button(page, 'Add gear or a keepsake').click();
  await page.getByLabel('Dawn Mail').check();
  await page.getByLabel('Festival Cloak').check();
  await enter(page, 'Festival Cloak');
  await expect(region(page, 'Attire')).toContainText('Festival Cloak');
  await choose(page, button(hero(page, 'Bede'), 'Starter armour'), 'Equip Dawn Mail');
  await choose(page, button(page, 'Dawn Mail does not suit'), 'Put Dawn Mail away');
  await expect(region(page, 'Gear')).toContainText('+2 AC');
  await choose(page, button(hero(page, 'Ada'), 'Starter armour'), 'Equip Dawn Mail');
  await expect(hero(page, 'Ada')).toContainText('AC14');
  await page.getByLabel('Something newly unlocked').fill('The ferry');
  await page.keyboard.press('Enter');
  await expect(button(page, 'Lock The ferry again')).toBeVisible();
  await expectNoAxeFindings(page);

  await choose(page, button(page, 'More for Ada'), 'Mark as fallen');
  await visit(page, 'Town');
  await quarter(page, 'Lodging and Temple');
  await button(page, 'Resurrection of Ada: Resurrect · 25 gold').click();
  await button(page, 'Lodging: Stay the night · 20 gold').click();
  await expect(page.getByRole('row', { name: /^Bede/ })).toContainText('20 / 20');
  await expect(gold(page)).toHaveText('240');
  await button(page, 'Use Rested now').dblclick({ delay: 100 });
  await page.getByLabel('The Company’s tier').selectOption('Expert');
  await expect(till(page)).toHaveText('The Company plays at Expert.');
  await expect(region(page, 'The Company')).toContainText('Active');
  await expectNoAxeFindings(page);

  await page.getByLabel('The adventure’s Attack buff').fill('2');
  await page.keyboard.press('Enter');
  await visit(page, 'Party');
  await expect(hero(page, 'Ada')).toContainText('Attack+2 with buff');
});

test('heroes come ready-made or from scratch, and their actions are edited', async ({ page }) => {
  await openOddwater(page);
  await visit(page, 'Party');
  await button(page, 'Take the usual four').dblclick();
  await expect(page.getByRole('article')).toHaveCount(4);

  await page.getByRole('button', { name: 'Add a hero' }).click();
  const form = page.getByRole('dialog');
  const field = (name) => form.getByLabel(name, { exact: true });
  const pick = (name, words) => form.getByRole('combobox', { name }).selectOption({ label: words });
  await field('Name').fill('Cress');
  await field('Base HP').fill('10');
  await page.keyboard.press('Enter');
  await expect(form.getByRole('alert')).toContainText('Base AC must be a whole number');
  await field('Base AC').fill('11');
  await field('Level').fill('3');
  await field('Base mana').fill('1');
  await expect(region(page, 'What it comes to')).toContainText(/Max HP16AC11Attack\+2.*Mana2/);
  await page.keyboard.press('Enter');
  await expect(form.getByRole('status')).toHaveText('Added Cress, in reserve');
  await form.getByRole('button', { name: /^Teasel Marsh/ }).click();
  await expect(form.getByRole('button', { name: /^Teasel Marsh.*in reserve/ })).toBeDisabled();
  await expectNoAxeFindings(page);
  await button(form, 'Done').click();
  await expect(page.getByText('4 of 4 active places')).toContainText('2 in reserve');

  await choose(page, button(page, 'More for Cress'), 'Make active');
  await expectNoAxeFindings(page);
  await button(form, 'Swap with Finch').click();
  await expect(hero(page, 'Cress')).toContainText('Here tonight');
  await choose(page, button(page, 'More for Finch'), 'Make active');
  await button(form, 'Allow 5 active heroes').click();
  await expect(page.getByText('5 of 5 active places')).toContainText('1 in reserve');

  await button(page, 'Cress').click();
  const actions = form.getByRole('list', { name: 'Actions' }).getByRole('listitem');
  await button(form, 'Add an action').click();
  await page.keyboard.type('Hailstone');
  await pick('Kind', 'Spell');
  await pick('Element', 'Frost');
  await pick('Status', 'Frozen');
  await field('Cost').fill('2');
  await field('Accuracy').fill('1');
  await field('Chance, %').fill('35');
  await field('Dice').fill('2d');
  await page.keyboard.press('Enter');
  await expect(form.getByRole('alert')).toBeVisible();
  await field('Dice').fill('2d6');
  await expectNoAxeFindings(page);
  await button(form, 'Move Hailstone up').click();
  await button(form, 'Remove Strike').dblclick();
  await form.getByRole('button', { name: 'Save' }).click();
  await expect(form).toBeHidden();

  await page.reload();
  await button(page, 'Cress').click();
  await expect(actions).toHaveText([
    'Hailstone One enemy: +3 to hit, 2d6 frost damage, 35% chance of Frozen for 1 turn. Costs 2 mana.',
    /^Defend Self: /,
  ]);
});

test('care, free recovery, a benefit, Rested by ruling, the Arena and Reputation', async ({
  page,
}) => {
  await openCompany(page);
  await visit(page, 'Party');
  for (const name of ['Ada', 'Bede']) {
    await button(hero(page, name), 'Damage').click();
    await page.keyboard.type('12\n');
    await expect(hero(page, name)).toContainText('8 / 20');
  }
  await visit(page, 'Town');
  await button(page, 'Supply Cache: Buy · 120 gold').click();
  await expect(button(page, /^Supply Cache/)).toBeDisabled();

  await quarter(page, 'Lodging and Temple');
  await button(page, /^Temple care for Ada/).click();
  await expect(page.getByRole('row', { name: /^Ada/ })).toContainText('20 / 20');
  await expect(page.getByRole('row', { name: /^Bede/ })).toContainText('8 / 20');
  await button(page, 'Recover for free').click();
  await expect(page.getByRole('row', { name: /^Bede/ })).toContainText('20 / 20');
  await expect(gold(page)).toHaveText('170');

  await button(page, 'Grant Rested').click();
  await expect(region(page, 'The Company')).toContainText('Active');

  await quarter(page, 'Side attractions');
  await button(page, 'Record a bout').click();
  await page.getByLabel('Arena, + or −').fill('4');
  await enter(page, '+4 Arena');
  await button(page, 'Change by hand').click();
  await page.getByLabel('Reputation, + or −').fill('2');
  await enter(page, '+2 Reputation');
  await button(page, 'End Rested').click();
  await expect(button(page, 'Grant Rested')).toBeVisible();
  await visit(page, 'Ledger');
  await expect(region(page, 'Balances')).toContainText('4 Arena · 2 Reputation');
});
