import { expect, expectNoAxeFindings, signUp, test } from './support';

test('a campaign is made, listed, and deleted after one confirmation', async ({ page, app }) => {
  await signUp(page, app);
  await page.getByRole('button', { name: 'New campaign' }).click();
  await page.getByLabel('Name').fill('The <b>Long</b> Road');
  await page.keyboard.press('Enter');
  await expect(page).toHaveURL(/\/campaigns\/\w+/);

  await page.goto('/');
  const card = page.getByRole('link', { name: 'The <b>Long</b> Road' });
  await expect(card).toBeVisible();
  await expectNoAxeFindings(page);

  await page.getByRole('button', { name: 'Delete The' }).click();
  await page.getByRole('button', { name: 'Keep it' }).click();
  await expect(card).toBeVisible();
  await page.getByRole('button', { name: 'Delete The' }).click();
  await page.getByRole('button', { name: 'Delete campaign' }).click();
  await expect(page.getByRole('heading', { name: 'The table is yours' })).toBeVisible();
});

test('a name typed while the server is down is kept', async ({ page, app }) => {
  await signUp(page, app);
  await page.getByRole('button', { name: 'New campaign' }).click();
  await page.getByLabel('Name').fill('Tuesdays');
  await app.kill();
  await page.getByRole('button', { name: 'Create campaign' }).click();
  await expect(page.getByText('Tablewright cannot be reached')).toBeVisible();

  await app.restart();
  await page.getByRole('button', { name: 'Create campaign' }).click();
  await expect(page).toHaveURL(/\/campaigns\/\w+/);
});

test('two clicks in one instant open one sample', async ({ page, app }) => {
  await signUp(page, app);
  const open = page.getByRole('button', { name: 'Open the sample' }).first();
  await open.evaluate((button: HTMLElement) => {
    button.click();
    button.click();
  });
  await expect(page).toHaveURL(/\/campaigns\/\w+/);
  await page.goto('/');
  await expect(page.getByRole('link', { name: 'The Honey Debt' })).toHaveCount(1);
});
