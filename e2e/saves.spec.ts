import {
  button,
  connectScreen,
  expect,
  expectNoAxeFindings,
  openLair,
  press,
  row,
  signUp,
  test,
} from './support';

test('a GM saves in mid-fight, slips, and comes back', async ({ page, app, openWindow }) => {
  const slot = (name, tab = page) =>
    tab.getByRole('dialog', { name: 'Saves' }).getByRole('group', { name, exact: true });
  const pim = row(page, 'Pim');
  async function hurtPim(left: string) {
    await pim.getByText(/^\d+ \/ 75$/).click();
    await press(page, '1', '0', 'Enter');
    await expect(pim).toContainText(left);
  }

  await signUp(page, app);
  await openLair(page, { ogre: 1 });
  const tv = await connectScreen(page, await openWindow());
  await button(page, 'Start session').click();
  await button(page, 'Start fight').click();
  await press(page, 'Enter');
  await expect(page.getByRole('heading', { name: 'Round 1' })).toBeVisible();

  const other = await page.context().newPage();
  await other.goto(page.url());
  await button(other, 'Saves').click();
  await expect(slot('Automatic checkpoint', other)).toContainText('Starting session 1');
  await expect(button(slot('Quick save', other), 'Load')).toBeDisabled();

  await test.step('a quick save and a quick load, which undo takes back', async () => {
    await page.bringToFront();
    await press(page, 'q');
    await expect(slot('Quick save', other)).toContainText('round 1');
    await hurtPim('65 / 75');
    await press(page, 'Control+k');
    await page.keyboard.type('quick load');
    await press(page, 'Enter');
    await expect(pim).toContainText('75 / 75');
    await press(page, 'Control+z');
    await expect(pim).toContainText('65 / 75');
  });

  await test.step('a named slot, overwritten by a slip and put back', async () => {
    await button(page, 'Saves').click();
    await button(slot('Slot 1'), 'Save here').click();
    await expect(slot('Slot 1').getByLabel('Name')).toBeFocused();
    await page.keyboard.type('Quite a scrape');
    await press(page, 'Escape');
    await expect(slot('Slot 1', other).getByLabel('Name')).toHaveValue('Quite a scrape');

    await hurtPim('55 / 75');
    await button(page, 'Saves').click();
    await button(slot('Slot 1'), 'Overwrite').click();
    await expect(slot('Slot 1')).toContainText('55/75');
    await button(slot('Slot 1'), 'Put back').click();
    await expect(slot('Slot 1')).toContainText('65/75');
    await expectNoAxeFindings(page);
  });

  await test.step('back to before the fight, and on into it again', async () => {
    await button(slot('Automatic checkpoint'), 'Load').click();
    await expect(pim).toBeHidden();
    await expect(tv.getByText('Ogre')).toHaveCount(0);

    await button(page, 'Saves').click();
    await button(slot('Slot 1'), 'Load').click();
    await expect(pim).toContainText('65 / 75');
    await expect(tv.getByText('Ogre').first()).toBeVisible();

    await hurtPim('55 / 75');
    await button(page, 'Saves').click();
    await button(page, 'Discard changes').click();
    await expect(pim).toContainText('65 / 75');
  });
});
