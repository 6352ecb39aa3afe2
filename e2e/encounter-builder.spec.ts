import {
  button,
  call,
  command,
  expect,
  expectNoAxeFindings,
  expectSaved,
  openOddwater,
  openSample,
  press,
  region,
  signUp,
  test,
  visit,
} from './support';

test.beforeEach(({ page, app }) => signUp(page, app));

const cardOf = (page, name) => page.getByRole('group', { name, exact: true });
const builderOf = (page) => page.getByRole('dialog', { name: /^Build / });
const search = (page) => page.getByRole('combobox', { name: 'Search creatures' });
const listed = (page) => page.getByRole('grid', { name: 'Creatures' }).getByRole('row');
const itemsOf = (page, name) => page.getByRole('list', { name, exact: true }).getByRole('listitem');
const line = (page, name) => button(region(page, 'Roster'), name);

async function openBuilder(page, within) {
  await button(within, 'Build the encounter').click();
  await expect(search(page)).toBeFocused();
}

async function add(page, typed) {
  await page.keyboard.type(typed);
  await press(page, 'Enter');
}

/** Looks through the scripts that the page has loaded for words that only the builder has. */
function hasFetchedBuilder(page) {
  return page.evaluate(async () => {
    const scripts = performance
      .getEntriesByType('resource')
      .filter(({ name }) => name.includes('.js'));
    const texts = await Promise.all(scripts.map(async ({ name }) => (await fetch(name)).text()));
    return texts.some((text) => text.includes('Try another party'));
  });
}

function expectRating(page, text) {
  return expect(page.getByRole('meter', { name: 'Difficulty', exact: true })).toHaveAttribute(
    'aria-valuetext',
    text,
  );
}

test('a fight is built from its card by keyboard, with the difficulty at every step', async ({
  page,
}) => {
  await openSample(page);
  const card = cardOf(page, 'Bailiffs at the gate');
  await expect(button(card, 'Difficulty: Easy')).toBeVisible();
  expect(await hasFetchedBuilder(page)).toBe(false);
  await openBuilder(page, card);
  expect(await hasFetchedBuilder(page)).toBe(true);
  const difficulty = region(page, 'Difficulty');
  await expect(difficulty).toContainText('Tonight: 4 heroes, level 3');
  await expect(itemsOf(page, 'Thresholds')).toHaveText([
    'Trivial',
    'Easy 300',
    'Medium 600',
    'Hard 900',
    'Deadly 1,600',
  ]);
  await expectRating(page, 'Easy, 450 adjusted XP');
  // A seventh foe takes the multiplier from 2 to 2.5, and (225 + 15) × 2.5 is 600.
  await expect(difficulty).toContainText(
    '150 adjusted XP short of Medium. It stays Easy with one more foe of up to 14 XP.',
  );

  await page.keyboard.type('2 wolves');
  await expect(listed(page).nth(0)).toContainText(/^Wolf.*would make it Medium/);
  await expect(listed(page).nth(1)).toContainText(/^Dire Wolf.*would make it Hard/);
  await press(page, 'ArrowDown');
  await expect(region(page, 'Stat block').getByRole('article')).toHaveAccessibleName('Dire Wolf');
  await press(page, 'ArrowUp', 'Enter');
  await expectRating(page, 'Medium, 812 adjusted XP');
  await expect(itemsOf(page, 'Working')).toHaveText([
    '8 foes: 325 XP',
    '× 2.5 for 8 foes against 4 heroes: 812 adjusted XP',
    'Thresholds: easy 300, medium 600, hard 900, deadly 1,600',
    '325 XP among 4 heroes: 81 each',
    '17% of an adventuring day’s 4,800 adjusted XP',
  ]);
  await expect(itemsOf(page, 'One hero fewer and one more')).toHaveText([
    '3 heroes Hard 7 foes',
    '5 heroes Medium 9 foes',
  ]);
  await expectNoAxeFindings(page);

  await test.step('reaching a threshold exactly counts', async () => {
    await add(page, 'kobold');
    await expectRating(page, 'Medium, 875 adjusted XP');
    await add(page, 'old keeper');
    await expectRating(page, 'Hard, 900 adjusted XP');
    await press(page, 'Shift+Enter');
    await expectRating(page, 'Medium, 875 adjusted XP');
  });

  await test.step('the roster takes keys too, and keeps the focus when a line goes', async () => {
    await press(page, '/', '+', '+', '-');
    await expect(line(page, '6 Bailiffs')).toBeFocused();
    await expect(region(page, 'Stat block').getByRole('article')).toHaveAccessibleName(/^Bailiff/);
    await press(page, 'ArrowDown', 'Delete');
    await expect(line(page, '2 Wolves')).toBeFocused();
    await press(page, 'Control+z');
    await expect(line(page, '1 Gudgeon')).toBeVisible();
    await press(page, 'ArrowDown', 'ArrowLeft');
    await expect(line(page, '1 Kobold')).toBeHidden();
    await press(page, 'Control+z', 'Control+Shift+z');
    await expectRating(page, 'Medium, 875 adjusted XP');
  });

  await test.step('too many are refused, and nothing changes', async () => {
    await press(page, '/');
    await add(page, '9999999999 rats');
    await expect(builderOf(page).getByRole('alert')).toHaveText(
      'A fight holds 500 creatures at most.',
    );
    await expectRating(page, 'Medium, 875 adjusted XP');
  });

  await press(page, 'Escape');
  await expect(button(card, 'Build the encounter')).toBeFocused();
  await expect(button(page, 'Undo taking out 1 Kobold')).toBeVisible();
  await expectSaved(page);
  await page.reload();
  await expect(card).toContainText(
    '6 Bailiffs (PCs + 2, as bandit) · 1 Gudgeon (as thug) · 2 Wolves',
  );
  await expect(button(card, 'Difficulty: Medium')).toHaveAccessibleDescription(/875 adjusted XP/);
});

test('from its page a wave is filled through the filters, on a tablet too', async ({ page }) => {
  await openSample(page);
  await visit(page, 'The fight');
  const monsters = region(page, 'Monsters');
  await openBuilder(page, monsters);
  const builder = builderOf(page);
  await expectRating(page, 'Hard, 1,400 adjusted XP');
  await expect(builder).toContainText('Waves count as if all came at once. Without them: Hard.');

  await builder.getByLabel('Only my own').check();
  await expect(listed(page).first()).toContainText('as darkmantle');
  await expect(listed(page).filter({ hasText: 'Aboleth' })).toHaveCount(0);
  await builder.getByLabel('Only my own').uncheck();
  await builder.getByLabel('Lowest challenge').selectOption('From CR 1/4');
  await builder.getByLabel('Highest challenge').selectOption('Up to CR 1');
  await builder.getByLabel('Type', { exact: true }).selectOption('undead');
  await builder.getByLabel('Size', { exact: true }).selectOption('Medium');
  await builder.getByLabel('Order').selectOption('Strongest first');
  await expect(listed(page)).toHaveText([
    /^Old Codling/,
    /^Ghoul/,
    /^Specter/,
    /^Shadow/,
    /^Skeleton/,
    /^Zombie/,
  ]);
  // 100 XP more would be (700 + 100) × 2, which is Deadly exactly.
  await builder.getByLabel('Difficulty once added').selectOption('Hard at most');
  await expect(listed(page)).toHaveText([/^Skeleton/, /^Zombie/]);

  await builder.getByRole('radio', { name: 'Add to: Wave 2' }).check();
  await button(builder, 'Add Zombie').click();
  await expect(button(cardOf(builder, 'Wave 2'), '1 Zombie')).toBeVisible();
  await expectRating(page, 'Hard, 1,500 adjusted XP');
  await expect(builder).toContainText(
    'Any further foe gets there, as the multiplier rises to × 2.5.',
  );
  await expect(listed(page)).toHaveText([/^Zombie.*would make it Deadly/]);

  await button(builder, 'Try another party').click();
  await builder.getByLabel('Party level').selectOption('of level 5');
  await expectRating(page, 'Easy, 1,500 adjusted XP');
  await button(builder, 'Back to tonight’s').click();

  await page.setViewportSize({ width: 768, height: 1024 });
  for (const part of [search(page), line(page, '1 Zombie'), button(builder, 'Done')]) {
    await part.scrollIntoViewIfNeeded();
    await expect(part).toBeInViewport({ ratio: 0.99 });
  }
  await expect(page.getByRole('meter', { name: 'Difficulty', exact: true })).toBeInViewport();
  await expectNoAxeFindings(page);
  await button(builder, 'Done').click();
  await expect(monsters).toContainText(/Round 3\s*2 Drones \(PCs − 2, as stirge\) · 1 Zombie/);

  // What was done before it opened is out of sight, and so out of its undo's reach.
  await openBuilder(page, monsters);
  await press(page, 'Control+z');
  await expectRating(page, 'Hard, 1,500 adjusted XP');
  await press(page, 'Escape');
  await expect(builder).toBeHidden();
  await press(page, 'Control+z');
  await expect(monsters).not.toContainText('Zombie');
});

test('a new fight is built with no heroes, and under Oddwater', async ({ page }) => {
  const { id } = await call(page, '/api/campaigns', { name: 'Nobody yet', ruleSet: 'fifth' });
  await page.goto(`/campaigns/${id}`);
  await page.getByRole('button', { name: /^Add a fight/ }).click();
  const editor = page.getByRole('dialog', { name: 'New fight' });
  await editor.getByLabel('Name', { exact: true }).fill('The ford');
  await openBuilder(page, editor);
  await expect(region(page, 'Difficulty')).toContainText('No heroes are present yet');
  await expect(region(page, 'Difficulty')).toContainText('No foes yet');
  await expectNoAxeFindings(page);

  await add(page, '4 goblins');
  await expectRating(page, 'Deadly, 400 adjusted XP');
  await add(page, 'ogre');
  await press(page, 'Control+z');
  await page.getByLabel('Party size').selectOption('6 heroes');
  await expectRating(page, 'Medium, 300 adjusted XP');
  await press(page, 'Escape');
  await expect(editor.getByLabel('How many')).toHaveValue('4');

  await openBuilder(page, editor);
  await add(page, 'goblin');
  await expectRating(page, 'Medium, 375 adjusted XP');
  await press(page, 'Escape');
  await expect(editor.getByLabel('How many')).toHaveValue('5');
  await button(editor, 'Add fight').click();
  await expect(cardOf(page, 'The ford')).toContainText('5 Goblins');
  await expectSaved(page);

  const oddwater = await openOddwater(page);
  await command(page, oddwater, {
    type: 'hero.add',
    name: 'Maud',
    sheet: { baseHp: 6, baseAc: 12 },
  });
  await page.getByRole('button', { name: /^Add a fight/ }).click();
  await editor.getByLabel('Name', { exact: true }).fill('The hedge');
  await editor.getByLabel('Tier').selectOption('expert');
  await openBuilder(page, editor);
  await add(page, '3 bramblings');
  await expect(region(page, 'Totals')).toContainText('3 foes 141 HP at Expert');
  await expect(itemsOf(page, 'Working')).toHaveText([
    'Gold: 9 → 26 (Expert 280%)',
    'XP: 9 → 26 (Expert 280%), to each hero',
  ]);
  await expect(page.getByRole('meter')).toHaveCount(0);
  await expectNoAxeFindings(page);
  await press(page, 'Escape');
  await button(editor, 'Add fight').click();
  await expect(cardOf(page, 'The hedge')).toContainText('3 Bramblings');
});
