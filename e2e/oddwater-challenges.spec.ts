import type { Page } from '@playwright/test';
import {
  button,
  command,
  connectScreen,
  expect,
  expectNoAxeFindings,
  expectSaved,
  openOddwater,
  region,
  signUp,
  test,
  visit,
} from './support';

const group = (within, name: string) => within.getByRole('group', { name, exact: true });
const fold = (page: Page, title: string) => page.locator('summary', { hasText: title }).click();

async function openRiver(page: Page) {
  const card = page.getByRole('article', { name: 'The River Gives Notice' });
  await button(card, 'Open the sample').click();
  await expect(button(page, 'Start session')).toBeVisible();
}

async function enter(page: Page, typed: string) {
  await page.keyboard.type(typed);
  await page.keyboard.press('Enter');
}

/** Reads the verdict and its receipt, and closes it by the keyboard. */
async function expectVerdict(page: Page, ...words: string[]) {
  const dialog = page.getByRole('dialog');
  for (const each of words) await expect(dialog.getByRole('status')).toContainText(each);
  await page.keyboard.press('Enter');
  await expect(dialog).toBeHidden();
}

test('a challenge is written, failed, tried again and won', async ({ page, app }) => {
  await signUp(page, app);
  const id = await openOddwater(page);
  await command(page, id, { type: 'hero.add', name: 'Maud', sheet: { baseHp: 6, baseAc: 12 } });
  const dialog = page.getByRole('dialog');
  const line = group(region(page, 'Numbers'), 'The <b>bridge</b>');

  await test.step('a name, a skill and a DC are enough', async () => {
    await page.getByRole('button', { name: 'Add a challenge' }).click();
    await dialog.getByLabel('Name').fill('The <b>bridge</b>');
    await page.keyboard.press('Enter');
    await expect(dialog.getByRole('alert')).toHaveText('Approach 1, skill: Give it a name.');
    await dialog.getByLabel('Skill').fill('Agility');
    await dialog.getByLabel('DC', { exact: true }).fill('14');
    await page.keyboard.press('Enter');
    await expect(button(line, 'Agility DC 14')).toBeVisible();
  });

  await test.step('the rest unfolds', async () => {
    await button(line, 'The <b>bridge</b>').click();
    await button(dialog, 'Risk, base, requirements').click();
    await dialog.getByLabel('Risk').selectOption('25');
    await button(dialog, 'Add a requirement').click();
    await page.keyboard.type('Rope');
    await button(dialog, 'Add an alternative').click();
    await group(dialog, 'Part 2').getByLabel('What must hold').selectOption('story');
    await group(dialog, 'Part 2').getByLabel('Which').fill('The miller helps');
    await fold(page, 'Prize');
    await dialog.getByLabel('XP each').fill('10');
    await fold(page, 'On a failure');
    const injury = group(dialog, 'On a failure').getByLabel('Injury', { exact: true });
    await injury.fill('lots');
    await page.keyboard.press('Escape');
    await expect(dialog.getByRole('alert')).toContainText('On a failure, injury:');
    await expectNoAxeFindings(page);
    await injury.fill('2d6');
    await page.keyboard.press('Enter');
    await expect(line).toContainText('risk +25%, needs Rope or The miller helps');
    await expect(line).toContainText('pays 10 XP each · failure: 2d6 injury');
  });

  await test.step('an unmet requirement stops it, until the GM overrules', async () => {
    await button(line, 'Agility DC 14').click();
    await expect(region(page, 'Requirements')).toContainText('not met');
    await enter(page, '21');
    await expect(dialog.getByRole('alert')).toContainText('from 1 to 20');
    await dialog.getByLabel('The d20').fill('13');
    await page.keyboard.press('Enter');
    await expect(dialog.getByRole('alert')).toContainText('requires Rope or The miller helps');
    await dialog.getByLabel('Overrule').check();
    await dialog.getByLabel('Injury').fill('9');
    await page.keyboard.press('Enter');
    await expect(dialog.getByRole('status')).toContainText('Maud: 6 → 1 HP');
    await button(dialog, 'Try again').click();
  });

  await test.step('the receipt has the steps that the preview showed', async () => {
    const steps = 'XP: 10 → 18 (Advanced 180%) → 23 (risk +25%)';
    await dialog.getByRole('checkbox', { name: 'The miller helps' }).check();
    await expect(region(page, 'Requirements')).not.toContainText('not met');
    await dialog.getByLabel('Tier').selectOption('advanced');
    await expect(group(dialog, 'On a success')).toContainText(steps);
    await expect(group(dialog, 'With a natural 20')).toContainText(`${steps} → 26`);
    await expectNoAxeFindings(page);
    await dialog.getByLabel('The d20').fill('14');
    await page.keyboard.press('Enter');
    await expectVerdict(page, 'Success', '+23 XP', steps);
  });

  await test.step('it stays won, until that is undone', async () => {
    await expectSaved(page);
    await page.reload();
    await line.getByRole('button', { name: 'Won' }).click();
    await expect(dialog.getByRole('heading', { level: 3 })).toHaveText([/success/, /failure/]);
    await page.keyboard.press('Escape');
    await expect(dialog).toBeHidden();
    await page.keyboard.press('Control+z');
    await expect(line).toContainText('Open after 1 try');
  });
});

test("the sample's hazard, chests and puzzle are run, and wrapped up", async ({
  page,
  app,
  openWindow,
}) => {
  await signUp(page, app);
  await expectNoAxeFindings(page);
  await openRiver(page);
  const screen = await connectScreen(page, await openWindow());
  const dialog = page.getByRole('dialog');

  await button(page, 'Strikes 40%').click();
  await enter(page, '40');
  await expectVerdict(page, 'It strikes', 'gravy boat', 'Injury:');

  await button(page, 'Open it').click();
  await enter(page, '6');
  await expectVerdict(page, 'Opened', '+12 gold', 'Healing Draught');
  await expect(screen.getByText('Healing Draught')).toBeVisible();

  await button(page, 'Survival DC 8').click();
  await button(dialog, 'Leave it').click();
  await expect(
    page.getByText('The Company leaves The backward weir. It stays open.'),
  ).toBeVisible();

  await button(page, 'Answer: The river or Mr Lode').click();
  await enter(page, 'a fish');
  await expect(dialog.getByRole('status')).toContainText('A wrong answer');
  await button(dialog, 'Try again').click();
  await enter(page, 'A RIVER!');
  await expectVerdict(page, 'Solved', '+8 XP');
  await expectNoAxeFindings(page);

  await visit(page, 'Wrap-up');
  await expect(region(page, 'Challenges').getByRole('group')).toHaveText([
    /crockery.*Struck/,
    /weir.*Still open/,
    /trunk.*Opened/,
    /tin.*Still open/,
    /gate.*Solved/,
  ]);

  await visit(page, 'One-sheet');
  await button(page, 'Guarded by The net-mender').click();
  await expect(dialog).toHaveAccessibleName('The net-mender');
  await dialog.getByRole('button', { name: 'Begin' }).click();
  await expect(page).toHaveURL(/tracker/);
});

test('the prep read cues challenges, and runs one from its card', async ({ page, app }) => {
  await signUp(page, app);
  await openRiver(page);
  await visit(page, 'Prep read');
  const dialog = page.getByRole('dialog');
  const cue = group(page.getByRole('group', { name: /: The lock gate$/ }), 'The lock gate');

  await page.getByText('the gate', { exact: true }).hover();
  const card = page.locator('[data-radix-popper-content-wrapper]');
  await button(card, 'Answer: The river or Mr Lode').click();
  await button(dialog, 'Rule it right').click();
  await expectVerdict(page, 'The GM rules the answer right');
  await expect(cue).toContainText('Solved');

  await button(page, 'Edit the prep read').click();
  await button(page, 'Add a cue').first().click();
  await page
    .getByLabel('The cue’s challenge')
    .filter({ has: page.locator('option[value=""]:checked') })
    .selectOption('New challenge…');
  await dialog.getByLabel('Name').fill('The mangle');
  await dialog.getByLabel('Form').selectOption('hazard');
  await dialog.getByLabel('Percent chance').fill('25');
  await page.keyboard.press('Enter');
  await button(page, 'Done').click();
  await expect(button(group(page, 'The mangle'), 'Strikes 25%')).toBeVisible();
  await expectNoAxeFindings(page);

  await visit(page, 'One-sheet');
  await expect(group(region(page, 'Numbers'), 'The mangle')).toContainText('hazard');
});

test("a chest that gains a guard can hand its contents to that fight's bounty", async ({
  page,
  app,
}) => {
  await signUp(page, app);
  await openRiver(page);
  await button(page, "The pedlar's trunk").click();
  await page.getByRole('dialog').getByLabel('Guarded by').selectOption({ label: 'The net-mender' });
  await button(page, 'Move it to the fight’s bounty').click();
  await button(page, 'Save').click();
  await visit(page, 'The fight');
  await expect(page.getByRole('region', { name: 'At a glance' })).toContainText(
    /Bounty: 32 gold.*Toffee tin.*2 × Torch/,
  );
});
