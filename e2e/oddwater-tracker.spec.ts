import {
  button,
  command,
  expect,
  expectNoAxeFindings,
  expectUp,
  openOddwater,
  press,
  region,
  row,
  rows,
  signUp,
  test,
  visit,
} from './support';

test.use({ diceSeed: 'oddwater-tracker' });

const stance = (id, name, targets) => ({ id, name, targets, effect: 'none', status: { name } });
const SHEET = { baseHp: 60, baseAttack: 3, baseAc: 12, baseDamageBonus: 1 };
const HEROES = {
  Maud: {
    initiative: 9,
    actions: [
      { id: 'sweep', name: 'Sweep', targets: 'enemies', cost: 2 },
      stance('guard', 'Guard', 'ally'),
    ],
  },
  Finch: { initiative: 8, actions: [stance('vanish', 'Vanish', 'self')] },
};

/** The GM's own figures, so that nothing here depends on the shipped ones. */
const CRAWLER = { hp: 25, ac: 10, attack: 2, initiative: 1, attacks: 2 };

let id: string;

test.beforeEach(async ({ page, app }) => {
  await signUp(page, app);
  id = await openOddwater(page);
  for (const [name, sheet] of Object.entries(HEROES)) {
    await command(page, id, { type: 'hero.add', name, sheet: { ...SHEET, ...sheet } });
  }
  const path = `/api/campaigns/${id}/settings`;
  const figures = Object.fromEntries(
    Object.entries(CRAWLER).map(([field, value]) => [`creatures.stump-crawler.${field}`, value]),
  );
  await page.evaluate(({ path, body }) => fetch(path, { method: 'PATCH', body }), {
    path,
    body: JSON.stringify({ rules: { figures } }),
  });
  await page.reload();
});

const panel = (page) => page.getByRole('complementary', { name: 'Combatant' });
const latest = (page) => region(page, 'Latest event');

async function answer(page, roll: string | RegExp, typed: number) {
  await expect(region(page, 'Rolls waiting').getByLabel(roll)).toBeFocused();
  await page.keyboard.type(`${typed}\n`);
}

async function beginAgainst(page, creature, count, terms) {
  await command(page, id, { type: 'fight.add', creature, count });
  await command(page, id, { type: 'fight.start', terms });
  await visit(page, 'Tracker');
  await expect(page.getByRole('heading', { name: 'Round 1' })).toBeVisible();
}

test('a fight is planned at a tier with its terms, and starts by them', async ({ page }) => {
  await button(page, /^Add a fight/).click();
  const dialog = page.getByRole('dialog');
  await dialog.getByLabel('Name', { exact: true }).fill('The stumps');
  await dialog.getByLabel('Tier').selectOption('Advanced');
  await dialog.getByRole('combobox', { name: 'Add a creature' }).fill('2 stump');
  await dialog.getByRole('option', { name: /55 HP · AC 15 at Advanced/ }).click();
  await dialog.getByText('Protection, adjustments and bounty').click();
  await dialog.getByLabel('Foes’ AC +').fill('two');
  await button(dialog, 'Add fight').click();
  await expect(dialog.getByRole('alert')).toContainText('Protection');
  await dialog.getByLabel('Foes’ AC +').fill('2');
  await dialog.getByRole('group', { name: 'Bounty' }).getByLabel('XP').fill('30');
  await expectNoAxeFindings(page);
  await button(dialog, 'Add fight').click();

  const card = page.getByRole('group', { name: 'The stumps', exact: true });
  await expect(card).toContainText('Advanced +2 AC for the foes · Bounty: 30 XP');
  await button(card, 'Stat blocks').click();
  const hp = card.getByRole('row', { name: /^HP yours/ });
  await expect(hp.getByRole('cell')).toHaveText(['25', '55', '83', '113', '150']);
  await expect(card.locator('th[aria-current]')).toHaveText('Advanced');
  await expectNoAxeFindings(page);

  await button(card, 'Start fight').click();
  await expect(dialog.getByLabel('Tier')).toHaveValue('advanced');
  await expect(dialog.getByRole('textbox')).toHaveCount(2);
  await press(page, '1', '3', 'Enter');
  await expect(dialog.getByRole('alert')).toContainText('2d6');
  await dialog.getByLabel('The Company’s 2d6').fill('9');
  await press(page, 'Tab', '4', 'Enter');

  await expect(page.getByRole('heading', { name: 'Round 1' })).toBeVisible();
  await expect(page.locator('main header')).toContainText(
    /Advanced.*\+5 Initiative for the Company/,
  );
  await expect(rows(page).first()).toContainText('14Maud');
  await expect(row(page, 'Stump Crawler A')).toContainText('55 / 55');
  await button(row(page, 'Stump Crawler A'), /^AC 17/).focus();
  await expect(page.getByText('AC 17 (15 + 2 encounter)')).toBeVisible();
});

test("heroes' turns are played from the keyboard alone", async ({ page }) => {
  await beginAgainst(page, { name: 'Toad', hp: 30, ac: 10 }, 2, { partyRoll: 7, foesRoll: 7 });

  await press(page, '1', 'Enter');
  await answer(page, 'Sweep at Toad A', 7);
  await answer(page, 'Sweep damage', 5);
  await answer(page, 'Sweep at Toad B', 20);
  await expect(row(page, 'Toad A')).toContainText('25 / 30');
  await expect(row(page, 'Toad B')).toContainText('23 / 30');
  await expect(row(page, 'Maud')).toContainText('0/2 stamina');
  await expect(panel(page)).toContainText('Sweep costs 2 stamina, and Maud has 0.');
  await button(panel(page), 'Set stamina to 2').click();
  await expect(row(page, 'Maud')).toContainText('2/2 stamina');

  await press(page, '2');
  await expect(panel(page)).toContainText('On Finch');
  await expectNoAxeFindings(page);
  await press(page, 'Enter', 'n', '1', 'Enter', 'n');
  await expect(row(page, 'Finch')).toContainText('AC 18');

  await expectUp(page, 'Toad A');
  await press(page, 'Enter', 'j');
  await expect(panel(page)).toContainText('d20+2 vs AC 18');
  await press(page, 'y', 'Enter');
  await answer(page, 'Strike at Finch', 12);
  await expect(latest(page)).toContainText("Toad A's Strike at Finch: BLOCK");
});

test("a creature's proposal takes two keys, and a lost turn can be overruled", async ({ page }) => {
  await beginAgainst(page, 'stump-crawler', 1, { partyRoll: 2, foesRoll: 12 });
  await expect(region(page, 'Proposal')).toContainText('2 of 2 attacks left');
  await press(page, 'Enter', 'Enter');
  await expect(latest(page)).toContainText(/at Finch: .*vs AC 12/);
  await expect(region(page, 'Proposal')).toContainText('1 of 2 attacks left');

  await button(page, 'Maud').click();
  for (const status of ['Burning', 'Poison', 'Frozen']) {
    await press(page, 'c');
    await page.keyboard.type(status);
    await expect(page.getByLabel('Lasts')).toContainText('As usual: for');
    await press(page, 'Enter');
    await expect(row(page, 'Maud')).toContainText(status);
  }
  await press(page, 'n');
  await expect(latest(page)).toContainText(/from Burning.*from Poison.*Frozen, and loses the turn/);
  await expect(panel(page)).toContainText('Maud is Frozen, and loses this turn.');
  await press(page, '2');
  await expect(button(panel(page), 'Use')).toBeDisabled();
  await expectNoAxeFindings(page);
  await press(page, 'v', 'Enter');
  await expect(row(page, 'Finch')).toContainText('Guard');

  await press(page, 'd');
  await expect(page.getByRole('dialog').getByLabel('Type')).toContainText('Frost');
  await expect(page.getByRole('dialog').getByRole('checkbox')).toHaveCount(0);
});
