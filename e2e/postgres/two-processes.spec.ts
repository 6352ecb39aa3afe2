import { test as base } from '@playwright/test';
import { App } from '../../scripts/harness/app';
import { Cluster } from '../../scripts/harness/cluster';
import {
  button,
  expect,
  expectSaved,
  expectUp,
  FIRST_GM,
  openSample,
  press,
  row,
  signUp,
  startFight,
  trySignIn,
  visit,
} from '../support';

interface Club {
  cluster: Cluster;
  first: App;
  second: App;
}

/** Two processes that start together on an empty database, and share nothing else. */
const test = base.extend<{ club: Club }>({
  club: async ({}, use, testInfo) => {
    const cluster = await Cluster.create();
    const options = { databaseUrl: await cluster.newDatabase(), diceSeed: 'game night 32' };
    const apps = [new App(options), new App(options)];
    try {
      await Promise.all(apps.map((app) => app.start()));
      await use({ cluster, first: apps[0], second: apps[1] });
      const printed = apps.map(({ output }) => output).join('\n');
      if (testInfo.errors.length > 0) console.log(`The servers printed:\n${printed}`);
      expect(printed).not.toContain(new URL(cluster.url).password);
    } finally {
      await Promise.all(apps.map((app) => app.dispose()));
      await cluster.dispose();
    }
  },
  baseURL: ({ club }, use) => use(club.first.origin),
});

test('a fight is run on one process and watched on another', async ({ page, browser, club }) => {
  const { cluster, first, second } = club;
  const tv = await browser.newPage({ viewport: { width: 1920, height: 1080 } });
  const onTv = (name) => tv.getByRole('listitem').filter({ hasText: name });
  const otherTab = await page.context().newPage();
  let linkPage = '';

  await test.step('the screen joins the other process, and the GM sees it counted', async () => {
    await signUp(page, first);
    await openSample(page);
    await visit(page, 'Player screen');
    linkPage = page.url();
    const link = await page.getByLabel('Player link').inputValue();
    await tv.goto(link.replace(first.origin, second.origin));
    await expect(tv.getByRole('heading', { name: 'Dagny' })).toBeVisible();
    await expect(page.getByText(/1 screen/)).toBeVisible();
    await visit(page, 'One-sheet');
  });

  await test.step('the fight reaches it', async () => {
    await button(page, 'Start session').click();
    const initiatives = { Gudgeon: 20, Dagny: 15, Bailiff: 12, Fennick: 9, Ione: 6, Mabry: 3 };
    await startFight(page, 'Bailiffs at the gate', initiatives);
    await expect(tv.getByRole('heading', { level: 1 })).toHaveText('Gudgeon');
    await press(page, '2');
    await button(page, 'Ione').click();
    await expect(tv.getByText('Gudgeon hits Ione.')).toBeVisible();
    await expect(onTv('Ione')).toContainText('11 / 17');
  });

  await test.step('one login opens both, and a tab on each follows the other', async () => {
    await otherTab.goto(page.url().replace(first.origin, second.origin));
    await expectUp(otherTab, 'Gudgeon');
    await press(otherTab, 'n');
    await expectUp(page, 'Dagny');
    await press(page, 'j', 'd', '7', 'Enter');
    await expect(row(otherTab, 'Bailiff A')).toContainText('4 / 11');
    await expect(onTv(/Bailiff\s*A/)).toContainText('Bloodied');
  });

  await test.step('PostgreSQL crashes, and what is pressed meanwhile is done once', async () => {
    await cluster.crash();
    await press(page, 'd', '1', 'Enter', 'c', 'p', 'r', 'Enter');
    await expect
      .poll(async () => (await fetch(`${second.loopbackOrigin}/api/health`)).status)
      .toBe(503);
    await expect(page.getByText('Saved', { exact: true })).toBeHidden();

    await cluster.start();
    await expect(onTv(/Bailiff\s*A/)).toContainText('Prone');
    await expectSaved(page);
    await expect(row(page, 'Bailiff A')).toContainText('3 / 11');
    await expect(row(otherTab, 'Bailiff A')).toContainText('3 / 11');
  });

  await test.step("the GM's process dies, and play goes on through the other", async () => {
    await first.kill();
    await press(otherTab, 'Control+z');
    await expect(onTv(/Bailiff\s*A/)).not.toContainText('Prone');
    await first.start();
    await expect(row(page, 'Bailiff A')).not.toContainText('Prone');
  });

  await test.step('a link revoked on one process goes dark on the other', async () => {
    await page.goto(linkPage);
    await page.evaluate(() => fetch(`/api${location.pathname}/link`, { method: 'DELETE' }));
    await expect(onTv(/Bailiff\s*A/)).toBeHidden();
  });
});

test('wrong passwords are counted across processes, and a reset reaches both', async ({
  page,
  club,
}) => {
  const { first, second } = club;
  await signUp(page, second);
  const printed = first.command('reset-password', FIRST_GM.name);
  const password = printed.match(/: (\S+)/)[1];
  await page.goto(second.origin);
  await expect(page).toHaveURL(/sign-in/);

  for (let guess = 0; guess < 8; guess++) {
    await trySignIn(page, { ...FIRST_GM, password: `wrong guess ${guess}` });
    await expect(page.getByText('do not match')).toBeVisible();
  }
  await page.goto(`${second.origin}/sign-in`);
  await page.getByLabel('Name').fill(FIRST_GM.name);
  await page.getByLabel('Password').fill(password);
  await button(page, 'Sign in').click();
  await expect(page.getByText('Too many wrong passwords')).toBeVisible();
});
