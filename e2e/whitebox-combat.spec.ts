import {
  button,
  call,
  command,
  expect,
  expectNoAxeFindings,
  expectUp,
  press,
  region,
  row,
  signUp,
  test,
} from './support';

test.use({ diceSeed: 'whitebox-combat' });

test('a mob of 60 attacks in one press, reads in one line, and breaks', async ({ page, app }) => {
  await signUp(page, app);
  const { id } = await call(page, '/api/campaigns', { name: 'Warrens', ruleSet: 'whitebox' });
  for (const name of ['Brann', 'Ila']) {
    await command(page, id, { type: 'hero.add', name, sheet: { maxHp: 400, ac: 14 } });
  }
  await command(page, id, { type: 'fight.add', creature: 'kobold', count: 60 });
  await page.goto(`/campaigns/${id}/tracker`);
  const latest = region(page, 'Latest event');

  await button(page, /^Roll initiative/).click();
  await page.getByLabel('The party’s d6').fill('2');
  await page.getByLabel('The foes’ d6').fill('5');
  await press(page, 'Enter');
  await expect(region(page, 'Initiative')).toContainText('The foes act first');
  await expectNoAxeFindings(page);

  await button(page, /^60 Kobolds attack/).click();
  await expect(latest).toHaveText(/^60 Kobolds attack: \d+ hit for \d+ · Brann \d+, Ila \d+$/);
  const [, total, brann, ila] = (await latest.innerText()).match(/for (\d+) · \D+(\d+)\D+(\d+)/)!;
  expect(Number(brann) + Number(ila)).toBe(Number(total));
  await expect(row(page, 'Brann')).toContainText(`${400 - Number(brann)} / 400`);

  await press(page, 'n');
  await expectUp(page, 'Brann');
  await press(page, 'Enter', 'Enter');
  await page.getByRole('textbox', { name: /^Brann: .* at Kobold A$/ }).fill('19');
  await press(page, 'Enter');
  await page.getByRole('textbox', { name: 'Brann: damage to Kobold A' }).fill('6');
  await press(page, 'Enter');
  await expectUp(page, 'Ila');

  const morale = page.getByRole('form', { name: 'Foes’ morale' });
  await expect(morale).toContainText('for the first death');
  await expectNoAxeFindings(page);
  await morale.getByLabel('The 2d6 for morale').fill('11');
  await press(page, 'Enter');
  await expect(latest).toContainText(/Morale 11: 59 Kobolds \(morale \d+\) flee/);
  await expect(page.getByText('No foe is left.')).toBeVisible();
  await button(page, 'End fight').click();
  await expect(page.getByRole('list', { name: 'Order of turns' })).toBeHidden();
});
