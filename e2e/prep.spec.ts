import type { Page } from '@playwright/test';
import { expect, expectNoAxeFindings, expectSaved, region, signUp, test, visit } from './support';

const button = (page: Page, name: string | RegExp) => page.getByRole('button', { name }).first();
const sceneNames = (page: Page) => region(page, 'Scenes').getByRole('link');

function post(page: Page, path: string, body: object) {
  return page.evaluate(
    async ([path, body]) => (await fetch(path, { method: 'POST', body })).json(),
    [path, JSON.stringify(body)],
  );
}

async function openCampaign(page: Page, order: object) {
  const { id } = await post(page, '/api/campaigns', order);
  await page.goto(`/campaigns/${id}`);
  await expect(region(page, 'Where we are')).toBeVisible();
  return id;
}

const openBlank = (page: Page) => openCampaign(page, { name: 'The Mill', ruleSet: 'fifth' });
const openSample = (page: Page) => openCampaign(page, { sample: 'the-honey-debt' });

async function fill(page: Page, label: string, text: string, key?: string) {
  const field = page.getByRole('textbox', { name: label, exact: true });
  await field.fill(text);
  if (key) await field.press(key);
}

async function choose(page: Page, row: string, action: string) {
  await button(page, `More for ${row}`).click();
  await page.getByRole('menuitem', { name: action }).click();
}

test.beforeEach(({ page, app }) => signUp(page, app));

test('a one-sheet written in place comes back as typed after a reload', async ({ page }) => {
  const where = '## Rewards ![[x]] <script>alert(1)</script> *not* ^id';
  await openBlank(page);
  await expectNoAxeFindings(page);

  await button(page, 'The first night').click();
  await fill(page, 'Session title', 'The Dry Race', 'Enter');
  await button(page, 'Say where we are').click();
  await fill(page, 'Where we are', where);
  // A click elsewhere both saves the line and lands where it was aimed.
  await button(page, 'Write the opening').click();
  await fill(
    page,
    'Words to read aloud',
    '> The wheel turns.\n\nThe race is dry.',
    'Control+Enter',
  );
  await button(page, 'Add a scene').click();
  await fill(page, 'Scene', 'The wheel', 'Enter');
  await fill(page, 'Scene', 'The dam', 'Enter');
  await page.keyboard.press('Escape');
  await expect(button(page, 'Add a scene')).toBeFocused();
  await choose(page, 'The dam', 'Move up');
  await choose(page, 'Scenes', 'Add a note');
  await fill(page, 'Note beside Scenes', 'in any order', 'Enter');
  await button(page, 'Add an NPC').click();
  await fill(page, 'Name', 'Hob Garrow', 'Enter');
  await button(page, 'Edit Hob Garrow').press('Enter');
  await fill(page, 'Wants', 'the wheel stopped', 'Enter');
  await expectSaved(page);

  await page.reload();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('The Dry Race');
  await expect(region(page, 'Where we are').getByRole('paragraph')).toHaveText([where]);
  await expect(region(page, 'Opening').getByRole('paragraph')).toHaveText([
    '> The wheel turns.',
    'The race is dry.',
  ]);
  await expect(sceneNames(page)).toHaveText(['The dam', 'The wheel']);
  await expect(region(page, 'Scenes')).toContainText('in any order');
  await expect(region(page, 'NPCs')).toContainText('Hob Garrow wants the wheel stopped');
  await sceneNames(page).last().click();
  await expect(page.getByRole('heading', { level: 3 })).toHaveText(['The dam', 'The wheel']);
});

test('Escape keeps what was typed, and undo or Discard takes it back', async ({ page }) => {
  await openBlank(page);
  await button(page, 'Write the opening').click();
  await fill(page, 'Words to read aloud', 'The wheel turns.', 'Escape');
  await expect(region(page, 'Opening').getByRole('paragraph')).toHaveText('The wheel turns.');
  await page.keyboard.press('Control+z');
  await button(page, 'Write the opening').click();
  await fill(page, 'Words to read aloud', 'Second thoughts.');
  await button(page, 'Discard').click();
  await expect(button(page, 'Write the opening')).toBeVisible();

  await button(page, 'The first night').click();
  await fill(page, 'Session title', '', 'Escape');
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('The first night');
});

test('one undo brings back a deleted scene, with its text', async ({ page }) => {
  await openSample(page);
  await expectNoAxeFindings(page);
  await choose(page, 'The bees decline', 'Delete');
  await expect(sceneNames(page)).toHaveCount(3);
  await expectSaved(page);
  await page.keyboard.press('Control+z');
  await expect(sceneNames(page)).toHaveCount(4);
  await expectSaved(page);

  await page.reload();
  await sceneNames(page).nth(1).click();
  await expect(page.getByText('When a keeper dies')).toBeInViewport();
  await expectNoAxeFindings(page);
});

test('editing a paragraph shows no ids and keeps its links', async ({ page }) => {
  await openSample(page);
  await visit(page, 'Prep read');
  await page.getByText('Forty summers ago').click({ position: { x: 1, y: 10 } });
  const text = page.getByRole('textbox', { name: 'The prep read' });
  await expect(text).toContainText('Hester Thrupp borrowed blossom from the Dowager,');
  await page.keyboard.type('Some say: ');
  await page.keyboard.press('Escape');
  await expectSaved(page);

  await page.reload();
  await page.getByText('Some say: Forty').getByText('Hester Thrupp').hover();
  await expect(page.locator('.floating:visible')).toContainText('wants');
});

test('players get a read-aloud and its active layers, and nothing else', async ({
  page,
  openWindow,
}) => {
  const id = await openSample(page);
  const path = await page.evaluate(
    async (id) => (await (await fetch(`/api/campaigns/${id}/screen/link`)).json()).path,
    id,
  );
  const screen = await openWindow();
  await screen.goto(path);
  await visit(page, 'Prep read');
  await page.getByText('You feel the hum').click({ position: { x: 1, y: 10 } });
  await page.keyboard.type('You feel the hum in your boots. ');
  const edited = page.locator('[data-part=box]', { hasText: 'in your boots' });
  await edited.getByRole('button', { name: 'Add a layer' }).click();
  await page.keyboard.type('If it rains\nThe ribbons drip.');
  await page.keyboard.press('Escape');

  const box = page.getByRole('group', { name: 'read-aloud 3' });
  await box.getByRole('switch', { name: 'If it rains' }).click();
  await box.getByRole('button', { name: 'Show players' }).click();
  await expect(box.getByRole('button', { name: 'Players see this' })).toBeVisible();
  await expect(screen.getByText('The ribbons drip.')).toBeVisible();
  await expect(screen.getByText('You feel the hum in your boots.')).toBeVisible();
  expect(await screen.content()).not.toMatch(
    /sarcastic|If it rains|If anyone|in mourning|Angry hives|for whoever/,
  );

  await box.getByRole('switch', { name: 'If anyone handled the corpse' }).click();
  await expect(screen.getByText('sarcastic circle')).toBeVisible();
  await box.getByRole('switch', { name: 'If it rains' }).click();
  await expect(screen.getByText('The ribbons drip.')).toBeHidden();

  await visit(page, 'One-sheet');
  const scenes = region(page, 'Scenes');
  await expect(scenes).toContainText('in your boots');
  await choose(page, 'The bees decline', 'Add a read-aloud');
  await fill(page, 'Words to read aloud', 'One bee looks back.', 'Control+Enter');
  await button(page, 'Show read-aloud 4').click();
  await expect(screen.getByText('One bee looks back.')).toBeVisible();
  await expect(scenes).toContainText('One bee looks back.');
  await expect(scenes).not.toContainText('in your boots');
  await expectNoAxeFindings(page);
});

test('unused scenes and rewards move to the next session', async ({ page }) => {
  await openSample(page);
  const played = page.getByRole('checkbox', { name: 'A writ for the deceased' });
  await played.click();
  await expect(played).toBeChecked();
  await region(page, 'Rewards').getByRole('button', { name: 'Grant' }).first().click();
  await page.getByRole('dialog').getByRole('button', { name: 'Grant' }).click();
  await expect(region(page, 'Rewards')).toContainText('Granted');

  await visit(page, 'Sessions');
  await choose(page, 'Telling the Bees', 'Move unused scenes and rewards');
  await expect(page.getByText('Moved 3 scenes and 3 rewards to Quarter Day.')).toBeVisible();
  await expectNoAxeFindings(page);
  await page.getByRole('main').getByRole('link', { name: 'Quarter Day' }).click();
  await expect(sceneNames(page)).toHaveText([
    'Goods and chattels',
    'The Court sits',
    'Forty winters',
    'The first frost',
    'The bees decline',
    'The late Mrs Thrupp',
    'Under the lime',
  ]);
  await expect(region(page, 'Rewards')).toContainText('Found in the nest');
  await expect(region(page, 'Rewards')).not.toContainText('bearers');
  await sceneNames(page).getByText('The bees decline').click();
  await expect(page.getByText('When a keeper dies')).toBeVisible();

  // After the last night there is no session to move them to, so one is made.
  await visit(page, 'Sessions');
  await choose(page, 'Quarter Day', 'Move unused scenes and rewards');
  await page.getByRole('main').getByRole('link', { name: 'Session 4' }).click();
  await expect(sceneNames(page)).toHaveCount(7);
});

test('a night that stops in mid-fight keeps that scene, and hands on the fight', async ({
  page,
}) => {
  await openSample(page);
  await button(page, 'Start session').click();
  await button(page, 'Start fight').click();
  await button(page, 'Begin').click();
  await expect(page).toHaveURL(/tracker$/);
  await visit(page, 'One-sheet');
  await button(page, 'End session').click();
  await button(page, 'Move unused scenes and rewards').click();
  await expect(page.getByText('Moved 3 scenes and 4 rewards to Quarter Day.')).toBeVisible();
  await expect(region(page, 'Prepared rewards')).toHaveText(/The one-sheet has none.$/);

  await visit(page, 'Sessions');
  await page.getByRole('main').getByRole('link', { name: 'Quarter Day' }).click();
  const paused = page.getByRole('list', { name: 'Paused fights' });
  await expect(paused).toContainText('Bailiffs at the gate is paused in round 1.');
  await paused.getByRole('button', { name: 'Resume' }).click();
  await expect(page.getByRole('heading', { name: 'Round 1' })).toBeVisible();
});

test('what is typed while saving fails outlives a reload', async ({ page }) => {
  await openBlank(page);
  await page.route('**/prep', (route) => route.abort());
  await button(page, 'Add an NPC').click();
  await fill(page, 'Name', 'Hob Garrow', 'Enter');
  await button(page, 'Say where we are').click();
  await fill(page, 'Where we are', 'Still being typed');

  await page.reload();
  await expect(region(page, 'Where we are')).toContainText('Still being typed');
  await page.unroute('**/prep');
  await expectSaved(page);
  await page.reload();
  await expect(region(page, 'Where we are')).toContainText('Still being typed');
  await expect(region(page, 'NPCs')).toContainText('Hob Garrow');
});

test('two tabs changing one field are offered the choice', async ({ page, context }) => {
  await openSample(page);
  await visit(page, 'NPCs');
  await expect(page.getByText('8 people')).toBeVisible();
  const other = await context.newPage();
  await other.goto(page.url());
  for (const tab of [page, other]) await button(tab, 'Edit Lemuel Dodd').press('Enter');
  // An untouched editor follows the other tab, so a clash needs typing to have begun in both.
  const role = page.getByRole('textbox', { name: 'Role', exact: true });
  await fill(other, 'Role', 'verger', 'Enter');
  await expect(role).toHaveValue('verger');
  await role.fill('bell-ringer');
  await button(other, 'Edit Lemuel Dodd').press('Enter');
  const saved = other.waitForResponse((response) =>
    Boolean(response.request().postData()?.includes('gravedigger')),
  );
  await fill(other, 'Role', 'gravedigger', 'Enter');
  await saved;
  await role.press('Enter');

  const choice = page.getByRole('alert').filter({ hasText: 'Which version' });
  await expect(choice).toContainText(/bell-ringer.*gravedigger/);
  await expectNoAxeFindings(page);
  await button(page, 'Keep mine').click();
  await expect(other.getByText('bell-ringer')).toBeVisible();
});
