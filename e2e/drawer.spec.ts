import type { Page } from '@playwright/test';
import {
  button,
  call,
  command,
  expect,
  expectNoAxeFindings,
  expectSaved,
  press,
  region,
  signUp,
  test,
  visit,
} from './support';

const drawer = (page: Page) =>
  page.getByRole('complementary', { name: 'Facts, threads and notes' });
const field = (page: Page, name: string) => page.getByRole('textbox', { name, exact: true });
const tick = (page: Page, name: string) => drawer(page).getByRole('checkbox', { name });

async function openBlank(page: Page, ruleSet: string) {
  const { id } = await call(page, '/api/campaigns', { name: 'The Mill', ruleSet });
  const record = { kind: 'npc', id: 'bram', name: 'Old Bram', alias: 'the ferryman' };
  await call(page, `/api/campaigns/${id}/prep`, {
    saves: [{ id: record.id, baseRevision: null, record }],
  });
  await page.goto(`/campaigns/${id}`);
  await expect(region(page, 'Where we are')).toBeVisible();
  return id;
}

/** Types at whatever has the focus, without waiting for a field. */
async function enter(page: Page, text: string) {
  await page.keyboard.type(text);
  await press(page, 'Enter');
}

async function choose(page: Page, row: string, action: string) {
  await page.getByRole('button', { name: `More for ${row}` }).click();
  await page.getByRole('menuitem', { name: action }).click();
}

async function giveCommand(page: Page, words: string, title: string) {
  await press(page, 'Control+k');
  await page.keyboard.type(words);
  await page.getByRole('option', { name: title }).click();
}

test.beforeEach(({ page, app }) => signUp(page, app));

test('a critical fact loses its last route, is given another, and is learned', async ({ page }) => {
  const fact = 'The miller is paid';
  const warning = page.getByRole('alert', { name: 'No route left' });
  await openBlank(page, 'fifth');
  await region(page, 'Scenes').getByRole('button', { name: /scene/ }).last().click();
  await field(page, 'Scene').fill('The dry race');
  await press(page, 'Escape');

  await giveCommand(page, 'new fact', 'New fact');
  await enter(page, fact);
  await press(page, 'Escape', 'f');
  await enter(page, 'The well is sweet');
  await choose(page, fact, 'Critical');
  for (const through of ['The dry race (scene)', 'Old Bram (NPC)']) {
    await button(page, 'Add a route').click();
    await page.getByRole('combobox', { name: 'Through' }).selectOption({ label: through });
    await button(page, 'Done').click();
  }
  await expect(button(region(page, 'Scenes'), '1 fact to learn here')).toBeVisible();
  await button(page, 'Lost: Old Bram').click();
  await expect(button(page, 'Critical · 1 of 2 routes open')).toBeVisible();
  await expect(warning).toBeHidden();
  await expectNoAxeFindings(page);
  await press(page, 'Escape');
  await expect(drawer(page)).toBeHidden();

  await choose(page, 'The dry race', 'Delete');
  await expect(warning).toContainText(fact);
  await press(page, 'Control+z');
  await expect(warning).toBeHidden();

  await page.getByRole('checkbox', { name: 'Played: The dry race' }).click();
  await expect(page.getByRole('status', { name: 'Was it learned?' })).toContainText('last open');
  await button(page, 'They missed it').click();
  await expect(warning).toContainText(fact);
  await expectNoAxeFindings(page);
  await button(warning, 'Add a route').click();
  await expect(field(page, 'How they could learn it')).toBeFocused();
  await enter(page, 'A letter');
  await expect(warning).toBeHidden();
  await button(page, 'Found: A letter').click();
  await expect(tick(page, fact)).toBeChecked();

  await page.reload();
  await button(page, 'Facts 1 left').click();
  await expect(tick(page, 'The well is sweet')).toBeVisible();
  await expect(tick(page, fact)).toBeHidden();
  await drawer(page).getByText('Learned', { exact: true }).click();
  await expect(drawer(page).getByText('Learned in Session 1')).toBeVisible();
  await press(page, 'Escape');
  await expect(button(page, 'Facts 1 left')).toBeFocused();
});

test('a note outlasts undo, and a debt is paid through the ledger', async ({ page }) => {
  const id = await openBlank(page, 'oddwater');
  const gain = (coin: number) =>
    command(page, id, { type: 'ledger.gain', name: 'Savings', reason: 'opening', prize: { coin } });
  await gain(5);
  await expect(button(page, 'Undo the Company’s opening balance')).toBeVisible();

  await page.keyboard.type('mfined by @Old');
  await expect(page.getByRole('option', { name: /Old Bram/ })).toBeVisible();
  await press(page, 'Enter');
  await enter(page, ' <b>*twice*');
  await page.keyboard.type('mHalf a thought about @Wick');
  await page.getByRole('option', { name: /New NPC/ }).click();
  await press(page, 'Escape', 'Control+z');
  await expect(button(page, 'Redo the Company’s opening balance')).toBeVisible();
  await press(page, 'f');
  await page.getByRole('tab', { name: 'Notes' }).click();
  const notes = drawer(page).getByRole('list', { name: 'Session 1' }).getByRole('listitem');
  await expect(notes).toHaveText([/Half a thought about Wick/, /fined by Old Bram <b>\*twice\*/]);
  await choose(page, 'Half a thought', 'Delete');
  await expect(notes).toHaveCount(1);
  await press(page, 'Control+z');
  await expect(notes).toHaveCount(2);
  await notes.getByRole('link', { name: 'Old Bram' }).click();
  await expect(page.getByRole('main').getByRole('region', { name: 'Your notes' })).toContainText(
    'fined by',
  );

  await page.getByRole('tab', { name: 'Threads' }).click();
  await field(page, 'New thread').pressSequentially('Pay @Old');
  await expect(page.getByRole('option', { name: /Old Bram/ })).toBeVisible();
  await press(page, 'Enter');
  await expect(field(page, 'New thread')).toHaveValue('Pay the ferryman');
  await field(page, 'New thread').fill('The toll');
  await press(page, 'Enter');
  await field(page, 'With whom').fill('old bram');
  await page.getByRole('combobox', { name: 'Kind' }).selectOption('debt');
  await field(page, 'Amount, if any').fill('a lot');
  await press(page, 'Enter');
  await expect(page.getByText('“a lot” is not a sum of money.')).toBeVisible();
  await field(page, 'Amount, if any').fill('40');
  await expectNoAxeFindings(page);
  await press(page, 'Enter');
  await expect(drawer(page).getByRole('link', { name: 'Old Bram' })).toBeVisible();
  await expectSaved(page);

  await tick(page, 'The toll').click();
  await expect(page.getByRole('dialog')).toContainText('and the Company has none.');
  await button(page, 'Cancel').click();
  await gain(10_000);
  await expect(button(page, 'Undo the Company’s opening balance')).toBeVisible();
  await tick(page, 'The toll').click();
  await button(page, /^Pay 40/).click();
  await expect(tick(page, 'The toll')).toBeChecked();

  await visit(page, 'Ledger');
  await page
    .getByRole('main')
    .getByRole('button', { name: /^The toll/ })
    .click();
  await button(page, 'Reverse').click();
  await button(page.getByRole('dialog'), 'Reverse').click();
  await expect(tick(page, 'The toll')).not.toBeChecked();
});
