import { button, call, expect, press, signUp, test } from './support';

const SCRIPTS = '**/_next/static/**/*.js';

test.beforeEach(async ({ page, app }) => {
  await signUp(page, app);
  const { id } = await call(page, '/api/campaigns', { name: 'The Mill', ruleSet: 'fifth' });
  await page.goto(`/campaigns/${id}/tracker`);
  await expect(page.getByRole('combobox', { name: 'Roll, search or command' })).toBeVisible();
});

test('a dialog that is asked for while the server is away opens once it is back', async ({
  page,
  app,
}) => {
  await app.stop();
  const failed = page.waitForEvent('requestfailed', (each) => each.resourceType() === 'script');
  await press(page, '?');
  await failed;

  await app.start();
  await expect(page.getByRole('dialog')).toContainText('Quick save');
});

test('after an upgrade, a dialog whose code is gone gives way to a reload', async ({ page }) => {
  await page.route(SCRIPTS, (route) => route.fulfill({ status: 404 }));
  await press(page, '?');
  await expect(button(page, 'Reload the page')).toBeVisible();

  await page.unroute(SCRIPTS);
  await button(page, 'Reload the page').click();
  await expect(page.getByRole('combobox', { name: 'Roll, search or command' })).toBeVisible();
});
