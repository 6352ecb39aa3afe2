import type { Page } from '@playwright/test';
import sharp from 'sharp';
import {
  button,
  call,
  expect,
  expectNoAxeFindings,
  expectSaved,
  press,
  region,
  rows,
  signUp,
  test,
  visit,
} from './support';

const link = (within, name) => within.getByRole('link', { name, exact: true });
const npcs = (page: Page) => page.getByRole('main').getByRole('listitem');

async function newCampaign(page: Page, people: object[] = []) {
  const { id } = await call(page, '/api/campaigns', { name: 'The Mill', ruleSet: 'fifth' });
  const api = `/api/campaigns/${id}`;
  for (const person of people) {
    const record = { kind: 'npc', ...person };
    await call(page, `${api}/prep`, { saves: [{ id: record.id, baseRevision: null, record }] });
  }
  return { home: `/campaigns/${id}`, table: () => call(page, `${api}/table`) };
}

async function write(page: Page, label: string, text: string) {
  await button(page, `Add: ${label}`).click();
  await page.getByRole('textbox', { name: label, exact: true }).fill(text);
  await press(page, 'Enter');
  await expect(button(page, `Edit: ${label}`)).toBeFocused();
}

async function pasteImage(page: Page) {
  const create = { width: 40, height: 50, channels: 3, background: '#c84' } as const;
  const bytes = [...(await sharp({ create }).png().toBuffer())];
  await page.evaluate((bytes) => {
    const clipboardData = new DataTransfer();
    clipboardData.items.add(new File([new Uint8Array(bytes)], 'face.png', { type: 'image/png' }));
    document.body.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true }));
  }, bytes);
}

async function offeredNames(page: Page, text: string) {
  await press(page, 'Control+k');
  await page.keyboard.insertText(text);
  await expect(page.getByRole('option')).toHaveCount(5);
  const offers = await page.getByRole('option').allInnerTexts();
  return offers.map((offer) => offer.split('\n')[0]);
}

test.beforeEach(({ page, app }) => signUp(page, app));

test('a page is written line by line, and favour spreads only when accepted', async ({ page }) => {
  const { home, table } = await newCampaign(page, [
    { id: 'hester', name: 'Hester' },
    { id: 'lemuel', name: 'Lemuel' },
    { id: 'orla', name: 'Orla', standing: [{ npcId: 'hester', tie: 'rival' }] },
  ]);
  await page.goto(`${home}/npcs/hester`);
  await write(page, 'Needs', 'to be <b>forgiven</b>');
  await write(page, 'Mannerism', 'stands too close');
  await write(page, 'Known by another name', 'The Veiled Keeper');
  await expect(region(page, 'What drives them')).toContainText('to be <b>forgiven</b>');

  await pasteImage(page);
  await expect(button(page, 'Change the portrait')).toBeVisible();
  await expectSaved(page);
  expect((await table()).screen.showing.subject).toEqual({ kind: 'party' });

  const standing = region(page, 'Standing');
  await button(page, 'Tie to another NPC').click();
  await page.getByLabel('Tie', { exact: true }).selectOption('owes');
  await page.getByLabel('The other NPC').selectOption('Lemuel');
  await button(page, 'The other way round').click();
  await button(page, 'Save').click();
  await expect(standing.getByRole('listitem')).toHaveText([
    'Lemuel owes Hester',
    'Hester is a rival of Orla',
  ]);
  await expect(page.getByRole('figure')).toContainText('← owes');

  const proposals = region(page, 'Word gets round');
  await button(page, 'Gain favour').click();
  await expect(proposals.getByRole('listitem')).toHaveText([
    '+1Lemuel owes HesterAccept',
    '−1Orla is a rival of HesterAccept',
  ]);
  await expectNoAxeFindings(page);
  await button(proposals, 'Accept all').click();
  await expect(proposals.getByText('Done')).toHaveCount(2);
  await press(page, 'Control+z');
  await button(proposals, 'Accept for Orla').click();
  await expect(proposals.getByText('Done')).toHaveCount(1);

  await visit(page, 'NPCs');
  await expect(npcs(page)).toHaveText([
    /^Hester known as The Veiled Keeper\s*\+1 warm$/,
    'Lemuel',
    /^Orla\s*−1 cool$/,
  ]);
  await button(page, 'More for Hester').click();
  await page.getByRole('menuitem', { name: 'Show players' }).click();
  await expect
    .poll(async () => (await table()).screen.view.scene)
    .toMatchObject({ name: 'The Veiled Keeper', imageId: expect.any(String) });
  await expectNoAxeFindings(page);

  await link(page.getByRole('figure'), 'Orla').click();
  await expect(standing.getByRole('listitem')).toHaveText(['Orla is a rival of Hester']);
  await button(page, 'Delete Orla').click();
  await expect(page.getByText('2 people')).toBeVisible();
  await page.goBack();
  await expect(page.getByRole('heading', { name: 'NPC not found' })).toBeVisible();
  await press(page, 'Control+z');
  await expect(standing.getByRole('listitem')).toHaveText(['Orla is a rival of Hester']);
});

test('someone is named on the spot, undone in one press, and put in a fight', async ({ page }) => {
  const { home } = await newCampaign(page);
  await page.goto(home);
  await expect(region(page, 'NPCs')).toBeVisible();
  const passedOver = await offeredNames(page, 'name');
  await press(page, 'Escape');
  const names = await offeredNames(page, 'name');
  expect(names).not.toEqual(passedOver);
  await page.keyboard.insertText(' innkeeper');
  await expect(page.getByRole('option')).toContainText(names.map((name) => `${name}, innkeeper`));
  await press(page, 'ArrowDown', 'Enter');

  const name = names[1];
  const card = region(page, 'New NPC');
  await expect(region(page, 'NPCs')).toContainText(`${name} innkeeper`);
  await expect(card).toContainText('Met in session 1');
  await press(page, 'Control+z');
  await expect(link(page, name)).toHaveCount(0);
  await expect(button(page, /^Undo/)).toHaveCount(0);
  await press(page, 'Control+Shift+z');
  await expect(link(region(page, 'NPCs'), name)).toBeVisible();
  await expect(card).toContainText('Met in session 1');
  await expectNoAxeFindings(page);

  await button(card, 'Give a stat block').click();
  await page.keyboard.type('thug');
  await expect(card.getByRole('option').first()).toContainText('Thug');
  await press(page, 'Enter');
  await expect(button(card, 'Start a fight')).toBeFocused();
  await press(page, 'Enter');
  await expect(rows(page)).toContainText([name]);
  await expect(card).toBeHidden();

  for (const putAway of [() => press(page, 'Escape'), () => link(page, 'Party').click()]) {
    await offeredNames(page, 'name');
    await press(page, 'Enter');
    await expect(card).toContainText('Met in session 1');
    await putAway();
    await expect(card).toBeHidden();
  }
});
