import {
  button,
  expect,
  expectNoAxeFindings,
  openLair,
  row,
  seatAt,
  signUp,
  startFight,
  test,
  visit,
} from './support';

test.use({ diceSeed: 'magic' });

test('spells are countered, conjure and transform, and a rest gives them back', async ({
  page,
  app,
}) => {
  const { event, waiting, panel, keys, enter, select, next, expectRows } = seatAt(page);
  const card = (name) => page.getByRole('article', { name });
  async function choose(typed: string, option: RegExp) {
    await page.keyboard.type(typed);
    await expect(page.getByRole('option', { name: option }).first()).toBeVisible();
    await keys('Enter');
  }

  await signUp(page, app);
  await openLair(page, { mage: 1, troll: 1 });
  const heroes = { Marrow: 20, Yevane: 18, Isolde: 5, Brannoch: 4, Pim: 3 };
  await startFight(page, 'The lair', { ...heroes, Mage: 16, Troll: 12 });

  await test.step('the mage counters a fireball, and both slots are gone', async () => {
    await keys('1 X 3 0 Enter');
    await expect(event).toContainText('Marrow casts Fireball');
    await keys('C');
    await expect(event).toContainText('Fireball is countered');
    await expectRows({ Mage: 'Reacted40 / 40', Troll: '84 / 84' });
    await expect(panel.getByRole('group', { name: /3rd level/ })).toHaveAccessibleName(/2 of 3/);
  });

  await test.step('wolves come on one initiative', async () => {
    await next('Yevane');
    await keys('i');
    await choose('conjure animals', /Conjure Animals/);
    await choose('2 wolves', /^Wolf/);
    await expectNoAxeFindings(page);
    await keys('Enter');
    await expectRows({ 'Wolf A': 'Summoned', 'Wolf B': 'Summoned', Yevane: 'Concentrating' });
  });

  await test.step("they leave when the mage's darts break the druid's concentration", async () => {
    await select('mage');
    await button(panel.getByRole('region', { name: 'Spells' }), 'magic missile').click();
    await select('yev');
    await keys('Enter');
    await expect(waiting).toContainText('3 waiting');
    await enter('3');
    await expect(row(page, 'Wolf A')).toBeHidden();
    await expect(waiting).toBeHidden();
  });

  await test.step('polymorph turns a willing friend, whose own HP wait underneath', async () => {
    await select('marrow');
    await keys('i');
    await choose('polymorph', /^Polymorph/);
    await choose('giant ape', /Giant Ape/);
    await select('pim');
    await keys('Enter');
    await expectRows({ Pim: '157 / 157' });
    await select('pim');
    await keys('d');
    await enter('160');
    await expectRows({ Pim: '72 / 75' });
    await expect(row(page, 'Marrow')).not.toContainText('Concentrating');
  });

  await test.step('a short rest heals what is typed, and a long one restores the slots', async () => {
    await button(page, 'End fight').click();
    await visit(page, 'Party');
    await button(page, 'Short rest').click();
    await page.getByLabel('Pim regains').fill('2');
    await expectNoAxeFindings(page);
    await keys('Enter');
    await expect(card('Pim')).toContainText('74 / 75');
    const slots = card('Marrow').getByRole('group', { name: /4th level/ });
    await expect(slots).toHaveAccessibleName(/2 of 3/);

    await button(page, 'Long rest').click();
    await expect(slots).toHaveAccessibleName(/3 of 3/);
    await expect(card('Yevane')).toContainText('87 / 87');
  });
});
