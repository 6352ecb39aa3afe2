import { readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { fingerprint } from '../lib/prep/readiness/fingerprint';
import {
  button,
  call,
  expect,
  expectNoAxeFindings,
  expectSaved,
  region,
  signUp,
  test,
} from './support';

const [, SALT_PANS] = readFileSync('e2e/fixtures/adventure.md', 'utf8').split('## Locations\n\n');
const [PLACES] = SALT_PANS.split('\n\n## ');

/** Opens a prep read with this text under Scenes, and gives the address of its one-sheet. */
async function openPrepRead(page: Page, text: string, imported: string[] = []) {
  const { id } = await call(page, '/api/campaigns', { name: 'Brinewick', ruleSet: 'fifth' });
  const prep = `/api/campaigns/${id}/prep`;
  const session = (await call(page, `${prep}?kind=session`)).versions[0].record;
  const [read] = (await call(page, `${prep}?ids=${session.prepReadId}`)).versions;
  const markdown = read.record.markdown.replace('## Scenes\n', `$&\n${text}\n`);
  const record = { ...read.record, markdown, imported };
  await call(page, prep, { saves: [{ id: read.id, baseRevision: read.revision, record }] });
  const sheet = `/campaigns/${id}/sessions/${session.id}`;
  await page.goto(`${sheet}/prep-read`);
  await expect(button(page, 'Edit the prep read')).toBeVisible();
  return sheet;
}

function select(page: Page, words: string) {
  return page
    .locator('main p:visible', { hasText: words })
    .first()
    .evaluate((paragraph, words) => {
      const texts = document.createTreeWalker(paragraph, NodeFilter.SHOW_TEXT);
      while (texts.nextNode() && !texts.currentNode.textContent.includes(words));
      const text = texts.currentNode;
      const start = text.textContent.indexOf(words);
      getSelection().setBaseAndExtent(text, start, text, start + words.length);
    }, words);
}

test.beforeEach(({ page, app }) => signUp(page, app));

test('proposals are dealt with one by one, and the rest wait', async ({ page }) => {
  const sheet = await openPrepRead(page, PLACES, PLACES.split('\n\n').map(fingerprint));
  const panel = region(page, 'Proposals');
  const rows = panel.getByRole('listitem');
  await expect(rows).toHaveCount(7);
  await expectNoAxeFindings(page);

  await button(panel, 'Accept the scene: The Boathouse').click();
  await button(panel, 'Accept the fight: The Boathouse').click();
  await button(panel, 'Dismiss the fight: The Salt Pans').click();
  await expect(rows).toHaveCount(4);
  await expectSaved(page);
  await page.reload();
  await expect(rows).toHaveCount(4);

  await button(panel, 'Accept all').click();
  await expect(rows).toHaveCount(0);
  await page.keyboard.press('ControlOrMeta+z');
  await expect(rows).toHaveCount(4);
  await expectSaved(page);

  await page.goto(sheet);
  await expect(region(page, 'Scenes')).toContainText('The Boathouse');
  await expect(region(page, 'Monsters')).toContainText('4 Skeletons');
  await expect(button(page, 'Start fight')).toHaveCount(1);
  await expect(page.getByText('The prep read has 4 proposals')).toBeVisible();
});

test('selected words become records, on the page and in the editor', async ({ page }) => {
  const text = [
    'The ford',
    'Mist lies on the water. In the reeds are three wolves.',
    'Ida Marsh, the ferry keeper, pays 45 gp for her boat.',
  ];
  const sheet = await openPrepRead(page, text.join('\n\n'));

  await select(page, 'The ford');
  await button(page, 'Make a scene').click();
  await expect(page.getByRole('heading', { name: 'The ford' })).toBeVisible();
  await select(page, 'three wolves');
  await button(page, 'Make a fight').click();
  await expect(button(page, 'Start fight')).toBeVisible();
  await select(page, 'Mist lies on the water.');
  await button(page, 'Make a read-aloud').click();
  await expect(page.locator('.node-readAloud')).toContainText('Mist lies on the water.');

  await button(page, 'Edit the prep read').click();
  const editor = page.getByRole('textbox', { name: 'The prep read' });
  await expect(editor).toBeFocused();
  await select(page, 'Ida Marsh, the ferry keeper');
  await button(page, 'Make an NPC').click();
  await expect(editor).toContainText('The ferry keeper');
  await select(page, '45 gp');
  await expect(button(page, 'Make a reward')).toBeEnabled();
  await page.keyboard.press('Alt+Shift+Digit7');
  await expect(button(editor, /^Grant/)).toBeVisible();
  await page.keyboard.press('ControlOrMeta+z');
  await expect(button(editor, /^Grant/)).toBeHidden();
  await page.keyboard.press('Escape');
  await expect(editor).toBeHidden();
  await expectSaved(page);

  await page.goto(sheet);
  await expect(region(page, 'Scenes')).toContainText('The ford');
  await expect(region(page, 'Monsters')).toContainText('3 Wolves');
  await expect(region(page, 'NPCs')).toContainText('Ida Marsh');
  await expect(region(page, 'Rewards')).not.toContainText('45 gp');
});
