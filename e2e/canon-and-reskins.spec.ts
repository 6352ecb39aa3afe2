import type { Page } from '@playwright/test';
import {
  button,
  call,
  expect,
  expectNoAxeFindings,
  expectSaved,
  region,
  rows,
  signUp,
  test,
  visit,
} from './support';

const field = (page: Page, name: string) => page.getByRole('textbox', { name, exact: true });

async function openBlank(page: Page) {
  const { id } = await call(page, '/api/campaigns', { name: 'The Mill', ruleSet: 'fifth' });
  await page.goto(`/campaigns/${id}`);
  await expect(region(page, 'Where we are')).toBeVisible();
  return id;
}

test.beforeEach(({ page, app }) => signUp(page, app));

test('a reskin is made in a roster, edited, fought and deleted', async ({ page }) => {
  await openBlank(page);
  await page.getByRole('button', { name: 'Add a fight' }).first().click();
  const fight = page.getByRole('dialog', { name: 'New fight' });
  await fight.getByRole('textbox').first().fill('The net loft');
  await fight.getByRole('combobox', { name: 'Add a creature' }).fill('2 giant spiders');
  await fight.getByRole('option', { name: /Giant Spider/ }).click();
  await field(page, 'Called').fill('Net-Mother');
  await button(page, 'Reskin Giant Spider').click();

  await expect(region(page, 'Preview')).toContainText('The Net-Mother can climb');
  await field(page, 'Fiction').fill('A heap of tarred net that walks on broken oars.');
  await button(page, 'Add a tweak').click();
  await field(page, 'Why, in the story').fill('Tarred hide');
  await field(page, 'New value').fill('thick');
  await button(page, 'Add reskin').click();
  await expect(page.getByText('Tarred hide: AC is a whole number from 0 to 99.')).toBeVisible();
  await field(page, 'New value').fill('16');
  await expectNoAxeFindings(page);
  await button(page, 'Add reskin').click();
  await button(page, 'Add fight').click();
  await expect(region(page, 'Monsters')).toContainText('2 Net-Mothers (as giant spider)');

  await visit(page, 'Bestiary');
  await page.getByLabel('Only my own').check();
  const listed = page.getByRole('listbox', { name: 'Creatures' }).getByRole('option');
  await expect(listed).toHaveCount(1);
  await expect(region(page, 'Stat block')).toContainText('Tarred hide · AC 14 → 16');
  await expect(region(page, 'Linked from')).toContainText('The net loft');
  await button(page, 'Edit').click();
  await field(page, 'Name').fill('Oar-Walker');
  await button(page, 'Done').click();
  await expect(region(page, 'Stat block')).toContainText('The Oar-Walker can climb');
  await expectNoAxeFindings(page);

  await visit(page, 'One-sheet');
  await button(page, 'Start fight').click();
  await page.getByRole('button', { name: 'Begin' }).click();
  await expect(rows(page).filter({ hasText: 'Oar-Walker' })).toHaveCount(2);

  await visit(page, 'Bestiary');
  await listed.filter({ hasText: 'Oar-Walker' }).click();
  await button(page, 'Delete Oar-Walker').click();
  await expectSaved(page);
  await visit(page, 'One-sheet');
  await expect(region(page, 'Monsters')).toContainText('no longer in the bestiary');
  await region(page, 'Monsters').getByRole('link', { name: 'look in the bin' }).click();
  await expect(button(page, /^Restore/)).toBeVisible();
  await visit(page, 'Tracker');
  await expect(rows(page).filter({ hasText: 'Oar-Walker' })).toHaveCount(2);
  await expect(page.getByText('The Oar-Walker ignores movement')).toBeAttached();
});

test('canon is linked, questioned and renamed, and arc answers carry on', async ({ page }) => {
  const prep = `/api/campaigns/${await openBlank(page)}/prep`;
  await visit(page, 'Canon');
  await expect(page.getByText('What is true of your world')).toBeVisible();
  await field(page, 'Name of a new page').fill('The Weir');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('The Weir');
  await expectSaved(page);

  const canonId = page.url().split('/').at(-1);
  const { versions } = await call(page, `${prep}?kind=page`);
  const { id, revision, record } = versions.find(({ record }) => record.role === 'prep-read');
  const markdown = `## Purpose\n\nGet them to [[${canonId}]].\n`;
  await call(page, prep, {
    saves: [{ id, baseRevision: revision, record: { ...record, markdown } }],
  });

  await button(page, 'The Weir').click();
  await field(page, 'Page title').fill('The Old Weir');
  await page.keyboard.press('Enter');
  await visit(page, 'Prep read');
  await page.getByRole('link', { name: 'The Old Weir' }).hover();
  await button(page, 'Raise a question').click();
  await field(page, 'What would you change?').fill('Could it have a sluice?');
  await page.keyboard.press('Enter');

  const arc = region(page, 'The arc');
  await expect(button(arc, 'Answer Premise')).toBeHidden();
  await arc.getByRole('button', { name: '2 to answer' }).click();
  await button(arc, 'Answer Premise').press('Enter');
  await field(page, 'Premise').fill('The river has stopped.');
  await page.keyboard.press('Control+Enter');
  await button(arc, 'Another question').click();
  await field(page, 'Question').fill('Who profits?');
  await field(page, 'Answer').fill('The reeve.');
  await page.keyboard.press('Control+Enter');
  await expect(arc).toContainText('1 to answer');
  await expectNoAxeFindings(page);

  await page.getByRole('link', { name: 'The Old Weir' }).click();
  const questions = region(page, 'Open questions');
  await expect(questions).toContainText('Could it have a sluice?From The first night');
  await expect(region(page, 'Linked from')).toContainText('The first night');
  await expectNoAxeFindings(page);
  await button(questions, 'Settle').click();
  await expect(questions.getByText('Could it have a sluice?')).toBeHidden();

  await button(page, 'Delete The Old Weir').click();
  await expect(page.getByText('What is true of your world')).toBeVisible();
  await page.keyboard.press('Control+z');
  await expect(region(page, 'Places')).toContainText('The Old Weir');
  await expectNoAxeFindings(page);
  await page.getByLabel('Search the canon').fill('dragon');
  await expect(region(page, 'Places')).toBeHidden();

  await visit(page, 'Sessions');
  await page.getByRole('button', { name: /New session|Add a session/ }).click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Session 2');
  await expectSaved(page);
  await page.goto(`${page.url()}/prep-read#arc`);
  await expect(arc.getByText('The river has stopped.')).toBeVisible();
  await expect(button(arc, 'Answer Premise')).toHaveCount(0);
  await arc.getByLabel('The arc ends with this session').check();
  await expect(button(arc, 'Answer Endings')).toBeAttached();
  await arc.getByRole('link', { name: 'from The first night' }).first().click();
  await expect(button(arc, 'Answer Premise')).toBeAttached();
});
