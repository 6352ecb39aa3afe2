import type { Page } from '@playwright/test';
import { button, call, expect, expectNoAxeFindings, press, signUp, test, visit } from './support';
import { LAIR_FIGHT, openCrowd } from './support/crowd';

const tip = (page: Page) => page.getByRole('note', { name: 'Tip' });
const tab = (page: Page, name: string) => page.getByRole('tab', { name });
const turn = (page: Page) => page.getByRole('status').filter({ hasText: 'turn:' });

async function revisionOf(page: Page, id: string) {
  return (await call(page, `/api/campaigns/${id}/table`)).revision;
}

test.beforeEach(({ page, app }) => signUp(page, app));

test.describe('tips', () => {
  test.use({ showsTips: true });

  test('each appears once where it applies, and all can be switched off and on', async ({
    page,
  }) => {
    await page.clock.install();
    await openCrowd(page, LAIR_FIGHT);
    await expect(tip(page)).toContainText('passes the turn');
    await expectNoAxeFindings(page);
    await page.clock.runFor(5000);
    await expect(tip(page)).toBeVisible();
    await page.reload();
    await expect(page.getByRole('heading', { name: 'Round 1' })).toBeVisible();
    await expect(tip(page)).toBeHidden();

    await visit(page, 'One-sheet');
    await expect(tip(page)).toContainText('Click a line');
    await button(page, 'Got it').click();
    await expect(tip(page)).toBeHidden();
    await visit(page, 'NPCs');
    await button(page, 'No more tips').click();
    await visit(page, 'Player screen');
    await expect(page.getByLabel('Player link')).toBeVisible();
    await expect(tip(page)).toBeHidden();

    await press(page, '?');
    await tab(page, 'Tips').click();
    await button(page, 'Show them all again').click();
    await press(page, 'Escape');
    await expect(tip(page)).toContainText('drops the curtain');
  });
});

test('reading help, and trying a remote in it, changes nothing', async ({ page }) => {
  const { id } = await openCrowd(page, LAIR_FIGHT);
  const before = await revisionOf(page, id);
  await press(page, '?');
  for (const name of ['Keys', 'Words', 'Dice', 'Tips', 'Remote']) {
    await tab(page, name).click();
    await expect(page.getByRole('tabpanel', { name })).toBeVisible();
    await press(page, 'n');
    await expectNoAxeFindings(page);
  }
  await page.getByLabel('Run the turns from').check();
  await press(page, 'PageDown');
  await expect(page.getByText('That button is “Next turn”')).toBeVisible();

  expect(await revisionOf(page, id)).toBe(before);
});

async function switchRemoteOn(page: Page) {
  await press(page, '?');
  await tab(page, 'Remote').click();
  await page.getByLabel('Run the turns from').check();
}

test('a presenter passes the turn from any page, takes back only a turn, and drops the curtain', async ({
  page,
}) => {
  const { id } = await openCrowd(page, LAIR_FIGHT);
  const first = await turn(page).textContent();
  const before = await revisionOf(page, id);
  await press(page, 'PageDown');
  await switchRemoteOn(page);
  await page.getByRole('row', { name: 'curtain' }).getByRole('button').click();
  await press(page, 'F9', 'Escape');
  await expect(page.getByRole('dialog')).toBeHidden();

  await visit(page, 'Party');
  await press(page, 'PageDown');
  await expect.poll(() => revisionOf(page, id)).toBe(before + 1);
  await visit(page, 'Tracker');
  await expect(turn(page)).not.toHaveText(first);

  await press(page, 'a');
  await expect(page.getByRole('dialog')).toBeVisible();
  await press(page, 'PageDown', 'Escape');
  await expect(page.getByRole('dialog')).toBeHidden();

  await press(page, 'PageUp', 'PageUp', 'F9');
  await expect(button(page, 'Lift the curtain')).toBeVisible();
  await expect(turn(page)).toHaveText(first);
  expect(await revisionOf(page, id)).toBe(before + 2);
});

test('a gamepad’s button passes one turn, however long it is held', async ({ page }) => {
  await page.addInitScript(() => {
    const pad = { held: -1, polls: 0 };
    Object.assign(window, { pad });
    navigator.getGamepads = () => {
      pad.polls += 1;
      return [null, { buttons: [0, 1, 2, 3].map((at) => ({ pressed: at === pad.held })) }];
    };
  });
  async function hold(button: number) {
    const from = await page.evaluate((held) => Object.assign(window.pad, { held }).polls, button);
    await page.waitForFunction((from) => window.pad.polls > from + 10, from);
  }
  const { id } = await openCrowd(page, LAIR_FIGHT);
  const before = await revisionOf(page, id);
  await switchRemoteOn(page);
  await press(page, 'Escape');

  await hold(-1);
  await hold(0);
  await hold(3);
  await expect(button(page, 'Lift the curtain')).toBeVisible();
  expect(await revisionOf(page, id)).toBe(before + 1);
});

test('help opens outside a campaign too', async ({ page }) => {
  await press(page, '?');
  await tab(page, 'Dice').click();
  await expect(page.getByRole('dialog', { name: 'Help' })).toContainText('d66');
  await expectNoAxeFindings(page);
});
