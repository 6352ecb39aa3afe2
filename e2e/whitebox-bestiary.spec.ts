import { button, call, expect, expectNoAxeFindings, signUp, test } from './support';

const field = (page, name) => page.getByRole('textbox', { name, exact: true });

async function typeOver(page, name, text) {
  await field(page, name).fill(text);
  await field(page, name).press('Enter');
}

test('a stat line is looked up, and a creature from scratch follows its hit dice', async ({
  page,
  app,
}) => {
  await signUp(page, app);
  const { id } = await call(page, '/api/campaigns', { name: 'The Pit', ruleSet: 'whitebox' });
  await page.goto(`/campaigns/${id}/bestiary`);
  const figures = (name) => page.getByRole('article', { name }).getByRole('definition');

  await page.getByRole('combobox', { name: 'Search creatures' }).fill('ogres');
  await expect(figures('Ogre')).toHaveText(['4+1', '15', '14 [5]', '+4', '15', '9', '10', '120']);
  await expectNoAxeFindings(page);

  await button(page, 'New creature').click();
  await button(page, 'Start from scratch').click();
  await typeOver(page, 'Name', 'Tallow Hound');
  await typeOver(page, 'Hit dice', 'lots');
  await expect(page.getByText('Write hit dice as 3, 1-1, 4+1 or 1/2.')).toBeVisible();
  await typeOver(page, 'Hit dice', '6');
  await typeOver(page, 'Descending AC', '2');
  await expect(field(page, 'Ascending AC')).toHaveValue('17');
  await expectNoAxeFindings(page);

  await button(page, 'Done').click();
  const made = ['6', '21', '17 [2]', '+6', '13', '12', '7', '400'];
  await expect(figures('Tallow Hound')).toHaveText(made);
});
