import type { Page } from '@playwright/test';
import { keepRecords } from '../lib/places/testing/keep';
import {
  button,
  call,
  command,
  expect,
  expectNoAxeFindings,
  expectSaved,
  signUp,
  startFight,
  test,
} from './support';

const group = (within, name: string) => within.getByRole('group', { name, exact: true });
const entryOf = (page: Page, name: string) => page.getByRole('article', { name, exact: true });

const GATE = [
  {
    kind: 'check',
    id: 'wire',
    name: 'Tripwire',
    passive: 12,
    attempt: { using: 'Perception', dc: 13 },
  },
  {
    kind: 'fight',
    id: 'rats',
    name: 'Rats',
    roster: [{ id: 'line', creatureId: 'rat', count: '2' }],
  },
];

/** The keep's rooms, in a campaign whose sessions have all been deleted. */
async function openKeep(page: Page, ruleSet: string, roomId: string, inGate = []) {
  const { id } = await call(page, '/api/campaigns', { name: 'Rooks', ruleSet });
  const prep = `/api/campaigns/${id}/prep`;
  const sessions = (await call(page, `${prep}?kind=session`)).versions;
  const markdown = inGate.map((record) => `![[${record.id}]]`).join('\n\n');
  const records = [...keepRecords(), ...inGate]
    .filter(({ kind }) => kind !== 'group')
    .map((record) => (record.id === 'gate' ? { ...record, markdown } : record));
  const saves = [
    ...sessions.map(({ id, revision }) => ({ id, baseRevision: revision, record: null })),
    ...records.map((record) => ({ id: record.id, baseRevision: null, record })),
  ];
  await call(page, prep, { saves });
  await page.goto(`/campaigns/${id}/places/keep?room=${roomId}`);
  return id;
}

test('a room is keyed from nothing, and run with no session', async ({ page, app }) => {
  await signUp(page, app);
  const id = await openKeep(page, 'fifth', 'vault', GATE);
  const entry = entryOf(page, '6. Hidden vault');
  const dialog = page.getByRole('dialog');
  const { keyboard } = page;

  await test.step('the box and a feature need no Markdown', async () => {
    await entry.getByRole('button', { name: 'Write the read-aloud' }).click();
    await entry.getByLabel('Words to read aloud').fill('Dust falls. It is cold. Something ticks.');
    await keyboard.press('Control+Enter');
    await entry.getByRole('button', { name: 'Add the first feature' }).click();
    await entry.getByLabel('The thing').fill('Chest');
    await keyboard.press('Enter');
    await expect(entry.getByLabel('What anyone sees')).toBeFocused();
    await keyboard.press('Enter');
    await keyboard.type('Whoever opens it is poisoned.\n\n');
    await expect(button(entry, 'Add Feature')).toBeFocused();
    await expect(group(entry, 'Features').locator('li li')).toHaveText(
      'Whoever opens it is poisoned.',
    );
  });

  await test.step('a new part goes in its place, and can be moved', async () => {
    await button(entry, 'Add On entry').click();
    await entry.getByRole('textbox', { name: 'On entry' }).pressSequentially('A @mimic');
    await page.getByRole('option', { name: 'Mimic Creature' }).click();
    await keyboard.press('Escape');
    const headings = entry.locator('[data-movable] h3');
    await expect(headings).toHaveText(['On entry', 'At a glance', 'Features']);
    await button(entry, 'Move On entry').press('ArrowDown');
    await expect(headings).toHaveText(['At a glance', 'On entry', 'Features']);
    await expect(button(entry, 'Move On entry')).toBeFocused();
    await button(entry, 'Move Features').dragTo(group(entry, 'At a glance'));
    await expect(headings).toHaveText(['Features', 'At a glance', 'On entry']);
  });

  await test.step('what it names stands open until it is known', async () => {
    await expect(group(entry, 'Creature: Mimic')).toContainText('Pseudopod');
    const poisoned = group(entry, 'Condition: Poisoned');
    await expect(poisoned).toContainText('disadvantage');
    await poisoned.getByLabel('I know this').check();
    await expect(poisoned).not.toContainText('disadvantage');
  });

  await test.step('a reward made here pays once', async () => {
    await button(entry, 'Add more').click();
    await page.getByRole('menuitem', { name: 'A reward' }).click();
    await dialog.getByLabel('Name').fill('Hoard');
    await dialog.getByLabel('Item 1', { exact: true }).fill('Ruby');
    await keyboard.press('Enter');
    await command(page, id, {
      type: 'hero.add',
      name: 'Maud',
      sheet: { level: 1, ac: 12, maxHp: 9, initiative: 0, passivePerception: 12 },
    });
    await button(group(entry, 'Treasure'), 'Grant Hoard').click();
    await dialog.getByRole('button', { name: /^Grant/ }).click();
    await expect(group(entry, 'Treasure')).toContainText('Granted');
    await expect(button(entry, 'Grant Hoard')).toBeHidden();
    await expectNoAxeFindings(page);
  });

  await test.step('Enter brings the party in, and then shows the box', async () => {
    await button(entry, 'Party enters').click();
    await expect(button(entry, /^Show /)).toHaveText('Show playersEnter');
    await keyboard.press('Enter');
    await expect(button(entry, 'Players see this')).toBeVisible();
  });

  await test.step('an exit makes a room, and a digit leads there', async () => {
    await button(entry, 'Add an exit').click();
    await dialog.getByRole('combobox').fill('Oubliette');
    await keyboard.press('Enter');
    await dialog.getByLabel('Direction').selectOption('out');
    await button(dialog, 'Add the exit').click();
    await expect(dialog).toBeHidden();
    await keyboard.press('2');
    const next = page.getByRole('article', { name: /Oubliette/ });
    await expect(next).toContainText('Party is here');
    await expect(button(next, 'Go anyway: 6. Hidden vault')).toBeVisible();
  });

  await expectSaved(page);
  await page.goto(`/campaigns/${id}/places/keep?room=vault`);
  await expect(group(entry, 'Condition: Poisoned').getByLabel('I know this')).toBeChecked();

  await test.step('a passive check names who notices, and a fight starts', async () => {
    await page.goto(`/campaigns/${id}/places/keep?room=gate`);
    await expect(button(group(page, 'Tripwire'), 'Maud notices')).toBeVisible();
    await startFight(page, 'Rats', { Maud: 12 });
  });
});

test('an Oddwater challenge is written and won in a room, with no session', async ({
  page,
  app,
}) => {
  await signUp(page, app);
  const id = await openKeep(page, 'oddwater', 'gate');
  await command(page, id, { type: 'hero.add', name: 'Maud', sheet: { baseHp: 6, baseAc: 12 } });
  const entry = entryOf(page, '1. Gatehouse');
  const dialog = page.getByRole('dialog');

  await button(entry, 'Add a challenge').click();
  await dialog.getByLabel('Name').fill('Portcullis');
  await dialog.getByLabel('Skill').fill('Might');
  await page.keyboard.press('Enter');
  await group(entry, 'Portcullis').getByRole('button', { name: /Might/ }).click();
  await dialog.getByLabel('The d20').fill('20');
  await page.keyboard.press('Enter');
  await expect(dialog.getByRole('status')).toContainText(/success/i);
});
