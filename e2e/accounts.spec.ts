import {
  createInvitation,
  expect,
  expectHome,
  expectNoAxeFindings,
  FIRST_GM,
  join,
  signUp,
  test,
  trySignIn,
} from './support';

const NO_MATCH = 'That name and password do not match.';

test('only the printed link creates the first GM, and only once', async ({
  page,
  app,
  openWindow,
}) => {
  const stranger = await openWindow();
  await stranger.goto('/');
  await expect(stranger.getByText('Open the one-time link in the terminal')).toBeVisible();
  await stranger.goto('/join/a-guess');
  await expect(stranger.getByText('This link no longer works')).toBeVisible();

  await page.goto(app.firstLink);
  expect(await page.evaluate(() => window.isSecureContext)).toBe(false);
  await expectNoAxeFindings(page);
  await signUp(page, app);
  await expectNoAxeFindings(page);

  await stranger.goto(app.firstLink);
  await expect(stranger.getByText('This link no longer works')).toBeVisible();
  expect((await fetch(`${app.loopbackOrigin}/api/campaigns`)).status).toBe(401);
  const health = await fetch(`${app.loopbackOrigin}/api/health`);
  expect(await health.json()).toEqual({ app: 'up', database: 'up' });
});

test('a login outlives a crash, and the server stops cleanly when asked', async ({ page, app }) => {
  await signUp(page, app);
  await app.restart();
  expect(app.firstLink).toBe('');
  await page.reload();
  await expectHome(page);
  expect(await app.stop()).toBe(0);
});

test('a GM signs out, mistypes, and signs in again', async ({ page, app }) => {
  await signUp(page, app);
  await page.getByRole('link', { name: 'Account' }).click();
  await page.getByRole('button', { name: 'Sign out' }).click();
  await expect(page).toHaveURL('/sign-in');
  await page.goto('/account');
  await expect(page).toHaveURL('/sign-in');

  await trySignIn(page, { ...FIRST_GM, password: 'rope and lantern' });
  await expect(page.getByText(NO_MATCH)).toBeVisible();
  await expectNoAxeFindings(page);
  await trySignIn(page, { ...FIRST_GM, name: 'ADA' });
  await expectHome(page);
});

test('guessing is stopped, whatever address the guesser claims', async ({
  page,
  app,
  openWindow,
}) => {
  await signUp(page, app);
  const guesser = await openWindow();
  for (let guess = 1; guess <= 9; guess++) {
    const claimed = `192.0.2.${guess}`;
    await guesser.setExtraHTTPHeaders({
      'x-forwarded-for': claimed,
      'x-tablewright-client': claimed,
    });
    await trySignIn(guesser, { ...FIRST_GM, password: `guess ${guess}` });
    await expect(guesser.getByText(guess <= 8 ? NO_MATCH : 'Too many wrong')).toBeVisible();
  }
  await page.reload();
  await expectHome(page);
});

test('the first GM invites another, who cannot invite in turn', async ({
  page,
  app,
  openWindow,
}) => {
  await signUp(page, app);
  const link = await createInvitation(page);
  expect(link).toContain(`${app.origin}/join/`);
  await page.getByRole('button', { name: 'Copy' }).click();
  await page.getByLabel('New password').press('ControlOrMeta+V');
  await expect(page.getByLabel('New password')).toHaveValue(link);
  await expectNoAxeFindings(page);

  const guest = await openWindow();
  await join(guest, link, { name: 'Brin', password: 'ten foot pole' });
  await guest.goto('/account');
  await expect(guest.getByText('Signed in as Brin')).toBeVisible();
  await expect(guest.getByText('Invite another GM')).toBeHidden();
});

test('changing a password signs other devices out, and keeps this one', async ({
  page,
  app,
  openWindow,
}) => {
  await signUp(page, app);
  const tablet = await openWindow();
  await trySignIn(tablet);
  await expectHome(tablet);

  await page.getByRole('link', { name: 'Account' }).click();
  await page.getByLabel('Current password').fill(FIRST_GM.password);
  await page.getByLabel('New password').fill('chalk and string');
  await page.getByRole('button', { name: 'Change password' }).click();
  await expect(page.getByText('Your other devices are signed out')).toBeVisible();

  await page.goto('/');
  await expectHome(page);
  await tablet.reload();
  await expect(tablet).toHaveURL('/sign-in');
});

test('reset-password works while the server runs, and signs old logins out', async ({
  page,
  app,
}) => {
  await signUp(page, app);
  const password = app.command('reset-password', 'ada').match(/: (\S+)/)[1];

  await page.reload();
  await expect(page).toHaveURL('/sign-in');
  await trySignIn(page);
  await expect(page.getByText(NO_MATCH)).toBeVisible();
  await trySignIn(page, { ...FIRST_GM, password });
  await expectHome(page);
});

test("the light theme is on before the app's scripts have loaded", async ({ page, app }) => {
  await signUp(page, app);
  await page.getByRole('link', { name: 'Account' }).click();
  await page.getByRole('button', { name: 'Light' }).click();
  await expectNoAxeFindings(page);

  await page.route('**/*.js', (route) => route.abort());
  await page.reload();
  await expect(page.locator('html')).toHaveAttribute('data-theme', 'light');
});
