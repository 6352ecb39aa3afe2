import type { Page } from '@playwright/test';
import { call, expect, expectSaved, region, signUp, test } from './support';

const button = (page: Page, name: string | RegExp) => page.getByRole('button', { name }).first();

async function openBlank(page: Page, ruleSet: string) {
  const { id } = await call(page, '/api/campaigns', { name: 'The Mill', ruleSet });
  await page.goto(`/campaigns/${id}`);
  await expect(region(page, 'Where we are')).toBeVisible();
}

/** Types the example that an empty slot shows into the first field that it opens. */
async function typeExample(page: Page, slot: string, field = 'Name') {
  const invitation = region(page, slot).getByRole('button', { name: /“/ });
  const example = /“(.+)”/.exec(await invitation.innerText())![1];
  await invitation.click();
  await page.getByRole('textbox', { name: field, exact: true }).fill(example);
  await page.keyboard.press('Enter');
  await expect(page.getByRole('dialog')).toHaveCount(0);
}

test.beforeEach(({ page, app }) => signUp(page, app));

for (const [ruleSet, foes, numbers] of [
  ['fifth', /Goblins? \(PCs \+ 1\)/, /Slick paddles.*DC 12.*1d6/],
  ['whitebox', /Kobolds? \(PCs \+ 1\)/, /Loose flagstone[^:].*2 in 6.*1d6/],
  ['oddwater', /Bramblings? \(PCs \+ 1\)/, /The rotten footbridge[^:].*Agility.*12.*10 XP/],
] as const) {
  test(`each example on an empty one-sheet can be typed as it stands: ${ruleSet}`, async ({
    page,
  }) => {
    await openBlank(page, ruleSet);
    await button(page, 'The first night').click();
    await page.keyboard.type('The Dry Race\n');
    await expect(page.getByRole('heading', { level: 1 })).toHaveText('The Dry Race');

    await typeExample(page, 'Scenes', 'Scene');
    await page.keyboard.press('Escape');
    await expect(region(page, 'Scenes').getByRole('link')).toHaveText('The dry mill race');
    await typeExample(page, 'NPCs');
    await expect(region(page, 'NPCs').getByRole('link')).toHaveText('Hob Garrow');
    await expect(region(page, 'NPCs')).toContainText('wants the wheel stopped');
    await typeExample(page, 'Monsters');
    await expect(page.getByRole('group', { name: 'Ambush at the ford' })).toContainText(foes);
    await typeExample(page, 'Numbers');
    await expect(region(page, 'Numbers')).toContainText(numbers);
    await typeExample(page, 'Rewards');
    await expect(button(page, /^Grant The miller’s savings$/)).toBeVisible();
    await expect(region(page, 'Rewards')).toContainText(/40 g.*Silver whistle/);
    await expectSaved(page);
  });
}

test('a dialog drops nothing that was typed, and shows what stops it closing', async ({ page }) => {
  await openBlank(page, 'fifth');
  await page.getByRole('link', { name: 'Prep read' }).click();
  await expect(page.getByRole('heading', { name: 'Purpose' })).toBeVisible();
  await page.getByRole('link', { name: 'One-sheet' }).click();
  const dialog = page.getByRole('dialog');
  const name = dialog.getByRole('textbox', { name: 'Name', exact: true });

  await button(page, 'Add a fight').click();
  await dialog.getByRole('combobox', { name: 'Add a creature' }).fill('2 gobins and a bugbear');
  await button(page, 'Add a wave').click();
  const wave = dialog.getByRole('combobox', { name: 'Add to wave 2' });
  await expect(wave).toBeFocused();
  await wave.fill('2 teapots');
  await button(page, 'Add fight').click();
  await expect(dialog.getByRole('alert')).toContainText('Pick a creature');
  await wave.fill('1d4 zombies');
  await page.evaluate(() => history.back());
  await expect(dialog.getByRole('alert')).toHaveText('Give it a name.');
  await expect(name).toBeFocused();
  await expect(name).toHaveAttribute('aria-invalid', 'true');
  await name.fill('The crypt');
  await expect(name).toHaveAttribute('aria-invalid', 'false');
  await button(page, 'Add fight').click();
  await expect(page.getByRole('group', { name: 'The crypt' })).toContainText(
    /2 Goblins.*1 Bugbear.*Round 3: 1–4 Zombies/,
  );

  await button(page, 'Add a check').click();
  await name.fill('The wire');
  await dialog.getByLabel('Passive score').fill('2 in 6');
  await name.press('Escape');
  await expect(dialog.getByRole('alert')).toHaveText('Passive: Use a whole number.');
  await expect(dialog.getByLabel('Passive score')).toBeFocused();
  // The second half of a double click must not reach the page under the dialog.
  await page.evaluate(() =>
    document.addEventListener('click', ({ detail }) => detail > 1 && (document.title = 'Reached')),
  );
  await button(page, 'Discard').dblclick({ delay: 60 });
  await expect(dialog).toHaveCount(0);
  expect(await page.title()).not.toBe('Reached');
});

test('a line with words that fit no field waits, and names them', async ({ page }) => {
  await openBlank(page, 'fifth');
  const dialog = page.getByRole('dialog');
  for (const [slot, noun, line, left, saved] of [
    ['Monsters', 'fight', 'Hall: 3 guards and a bog horror', 'a bog horror', /Hall.*3 Guards/],
    [
      'Numbers',
      'check',
      'Wire: Perception DC 14 or Investigation DC 12, or the alarm rings',
      'Investigation DC 12',
      /Wire.*Perception.*14.*alarm rings/,
    ],
    ['Rewards', 'reward', 'Pay: 10 gold each and 100 gp', '100 gp', /Pay.*10 gp each/],
  ] as const) {
    await button(page, `Add a ${noun}`).click();
    await dialog.getByRole('textbox', { name: 'Name', exact: true }).fill(line);
    await page.keyboard.press('Enter');
    await expect(dialog.getByRole('alert')).toContainText(`Could not place “${left}”`);
    if (noun === 'reward') await expect(dialog.getByLabel('Note')).toHaveValue(left);
    await page.keyboard.press('Enter');
    await expect(dialog).toHaveCount(0);
    await expect(region(page, slot)).toContainText(saved);
  }
});

test('fights, checks and rewards change places', async ({ page }) => {
  await openBlank(page, 'fifth');
  for (const [slot, noun, rest] of [
    ['Monsters', 'fight', '2 wolves'],
    ['Numbers', 'check', 'DC 10'],
    ['Rewards', 'reward', '5 gp'],
  ]) {
    for (const name of ['Early', 'Late']) {
      await button(page, `Add a ${noun}`).click();
      await page
        .getByRole('textbox', { name: 'Name', exact: true })
        .fill(`${name} ${noun}: ${rest}`);
      await page.keyboard.press('Enter');
    }
    await button(page, `More for Late ${noun}`).click();
    await page.getByRole('menuitem', { name: 'Move up' }).click();
    await expect(region(page, slot)).toContainText(/Late.*Early/);
  }
});

test('a pasted quote leaves its comment outside', async ({ page }) => {
  await openBlank(page, 'fifth');
  await page.getByRole('link', { name: 'Prep read' }).click();
  await expect(page.getByRole('heading', { name: 'Purpose' })).toBeVisible();
  await page.keyboard.press('e');
  const editor = page.locator('[contenteditable="true"]:focus');
  await editor.evaluate((element) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData('text/plain', '> The lens is cracked. %%she did it%% A woman waits.');
    element.dispatchEvent(new ClipboardEvent('paste', { clipboardData, cancelable: true }));
  });
  await expect(editor.locator('blockquote')).toHaveText('The lens is cracked. A woman waits.');
  await expect(editor).toContainText('GM’s note: she did it');
});
