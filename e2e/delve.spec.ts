import type { Page } from '@playwright/test';
import {
  button,
  call,
  expect,
  expectNoAxeFindings,
  expectSaved,
  region,
  seatAt,
  signUp,
  test,
  visit,
} from './support';
import { addRecords, screenPath } from './support/players-map';

test.use({ diceSeed: 'delve' });

const KOBOLDS = [{ id: 'mob', creatureId: 'kobold', count: '20+2d6' }];
const PICKETS = {
  ...{ kind: 'randomTable', id: 'pickets', name: 'Flying pickets', dice: 'd2' },
  rows: [{ id: 'r', from: 1, to: 2, text: 'With a banner', creatures: KOBOLDS }],
};

/** Changes the section's wandering check as a GM would, so that no die decides the test. */
async function setWandering(page: Page, table: string, chance: number) {
  await button(region(page, 'The delve'), /^Check in/).click();
  const dialog = page.getByRole('dialog');
  await dialog.getByRole('combobox', { name: 'The wandering table' }).selectOption(table);
  await button(dialog, 'Edit the chance in 6 of an encounter').press('Enter');
  await dialog.getByRole('textbox').first().fill(String(chance));
  await page.keyboard.press('Enter');
  await expect(dialog).toContainText(`${chance} in 6`);
  await expectNoAxeFindings(page);
  await button(dialog, 'Close').click();
  await expectSaved(page);
}

test(
  'twelve turns: a torch fails, a mob breaks, and a hoard gets home',
  { tag: '@night' },
  async ({ page, app, openWindow }) => {
    await signUp(page, app);
    const { id } = await call(page, '/api/campaigns', { sample: 'the-siege-goes-on' });
    await addRecords(page, id, [PICKETS]);
    const player = await openWindow();
    await player.goto(await screenPath(page, id));
    const { keys, enter, select, event } = seatAt(page);
    const delve = region(page, 'The delve');
    const news = page.getByRole('status', { name: 'Just now' });
    const timeAndLight = region(player, 'Time and light');

    async function withRealDie(face: number, key: string) {
      await delve.getByLabel('A real d6, for the next roll').fill(String(face));
      await keys(key);
    }

    await test.step('the party goes in, and lights a torch', async () => {
      await visit(page, 'One-sheet');
      await page.getByRole('main').getByRole('link', { name: 'sap head' }).first().click();
      await button(page, /^Party enters/).click();
      await button(delve, /^New torch \(12\)/).click();
      await expect(button(delve, 'Torch: 6 turns')).toBeVisible();
      await expect(button(delve, /^New torch \(11\)/)).toBeVisible();
      await expect(timeAndLight.getByRole('meter', { name: 'Torch' })).toBeVisible();
      await setWandering(page, 'Flying pickets', 0);
    });

    await test.step('they listen, force a door, spike it behind them and search', async () => {
      await withRealDie(1, 'l');
      await expect(news).toContainText('Boot store: d6 (1), surely empty');
      await keys('2');
      await expect(page.getByText(/is stuck: force it, or press again/)).toBeVisible();
      await withRealDie(5, 'h');
      await expect(news).toContainText('d6 (5), it holds');
      await withRealDie(2, 'h');
      await expect(news).toContainText('d6 (2), it gives');
      await keys('2');
      await expect(page.getByRole('article', { name: '3. Boot store' })).toBeVisible();
      await keys('K');
      await expect(page.getByRole('group', { name: 'Ways out' })).toContainText('spiked door');
      await withRealDie(1, 'y');
      await expect(news).toContainText(/they find the secret door .* a hoard \(The right boot\)/);
      await button(region(page, 'Hoards'), 'Take The right boot').click();
      await expect(delve).toContainText('240 gp not yet home');
    });

    await test.step('the torch burns out on the sixth turn, and undo gives it back', async () => {
      await keys('n n n n');
      await expect(button(delve, 'Torch: last turn')).toBeVisible();
      await expect(button(delve, /^Rest is due/)).toBeVisible();
      await keys('R');
      await expect(news).toContainText(/Wandering check: d6 \(\d\) against 0 in 6, nothing/);
      await expect(button(delve, 'Torch: burnt out')).toBeVisible();
      await expect(timeAndLight).toContainText('In the dark');
      await expect(timeAndLight).toContainText('Day 1, 09:00');
      await expectNoAxeFindings(page);

      await keys('Control+z');
      await expect(button(delve, 'Torch: last turn')).toBeVisible();
      await expect(timeAndLight).toContainText('Day 1, 08:50');
      await keys('Control+Shift+z i');
      await expect(button(delve, 'Torch: 6 turns')).toBeVisible();
    });

    await test.step('a mob wanders in on the twelfth', async () => {
      await setWandering(page, 'Flying pickets', 6);
      await keys('n n n n n n');
      await expect(delve).toContainText('Turn 12');
      const encounter = region(page, 'Wandering encounter');
      await expect(encounter).toContainText(/(2[2-9]|3[0-2]) Kobolds.*\(\d+\).*surprised/);
      await expect(timeAndLight).toContainText('Day 1, 10:00');
      await expect(player.getByText(/Kobold|banner/)).toHaveCount(0);
      await expectNoAxeFindings(page);

      await button(encounter, /^See the dice/).click();
      await page.getByLabel('The party is surprised').uncheck();
      await page.getByLabel('They are surprised').check();
      await button(page, /^Change it/).click();
      await expect(encounter).toContainText('They are surprised');
      await keys('i x');
      await expect(page.getByRole('heading', { name: 'Round 1' })).toBeVisible();
    });

    await test.step('it fails morale at its first death', async () => {
      await select('Kobold A');
      await keys('d');
      await enter('9');
      const morale = page.getByRole('form', { name: 'Foes’ morale' });
      await morale.getByLabel('The 2d6 for morale').fill('11');
      await keys('Enter');
      await expect(event).toContainText(/Morale 11: \d+ Kobolds \(morale \d+\) flee/);
      await button(page, 'End fight').click();
      await expect(page.getByRole('heading', { name: 'Kobolds' })).toBeVisible();
      await button(page, 'The fight took a turn').click();
      await expect(delve).toContainText('Turn 13');
    });

    await test.step('they flee unmapped to the way out, and bring the hoard home', async () => {
      await expect(delve).toBeVisible();
      await keys('F');
      await expect(timeAndLight).toContainText('nobody is mapping');
      await keys('1');
      await expect(page.getByText(/is spiked: pull the spike/)).toBeVisible();
      await keys('1');
      await button(page.getByRole('group', { name: 'Ways out' }), /Outside/).click();
      await expect(delve).toBeHidden();
      await button(page, 'Bring it home').click();
      await button(page.getByRole('dialog'), 'Award XP').click();
      await expect(page.getByRole('group', { name: 'The haul' })).toBeHidden();
    });

    await visit(page, 'Ledger');
    await button(page, /^240 gp brought home/).click();
    const working = page.getByRole('list', { name: 'The working' }).getByRole('listitem');
    await expect(working).toContainText([
      '240 XP ÷ 5.5 shares = 43 XP',
      'Hawise Crake: a share is 43 XP, +10% = 47 XP',
      'Dunstan Flint: a share is 43 XP, +5% = 45 XP',
      'Brother Amory: a share is 43 XP, +5% = 45 XP',
      'Ysolde Quill: a share is 43 XP, +10% = 47 XP',
      'Col Madder: half a share is 21 XP',
    ]);
    await expect(working.filter({ hasText: /Pip|Edda/ })).toHaveCount(0);
  },
);
