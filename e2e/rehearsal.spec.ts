import type { Page } from '@playwright/test';
import {
  button,
  call,
  command,
  expect,
  expectNoAxeFindings,
  expectSaved,
  expectUp,
  openOddwater,
  openSample,
  press,
  region,
  row,
  signUp,
  startFight,
  test,
  visit,
} from './support';

const LEFT = 'You have left the rehearsal';

const heading = (page: Page, name: string) => page.getByRole('heading', { name, exact: true });
const banner = (page: Page) => region(page, 'Rehearsal');

/** All that the server holds of play, and the first frame that it sends a player's screen. */
async function everything(page: Page, id: string) {
  const api = `/api/campaigns/${id}`;
  const { path } = await call(page, `${api}/screen/link`);
  const screen = await page.evaluate(async (address) => {
    const reader = (await fetch(address)).body.pipeThrough(new TextDecoderStream()).getReader();
    let text = '';
    while (!/^data: \{.*\n/m.test(text)) text += (await reader.read()).value;
    await reader.cancel();
    return text.match(/^data: \{.*\n/m)[0];
  }, `/api${path}/stream`);
  const parts = ['table', 'ledger', 'ledger/fights', 'ledger/tally', 'prep?kind=fight'];
  const [table, ...others] = await Promise.all(parts.map((part) => call(page, `${api}/${part}`)));
  return { table, others, screen };
}

/** From now on, every request of this page's that could change anything. */
function watchWrites(page: Page) {
  const writes: string[] = [];
  page.on('request', (request) => {
    if (request.method() !== 'GET') writes.push(`${request.method()} ${request.url()}`);
  });
  return writes;
}

async function damage(page: Page, name: string, amount: number, key = 'd') {
  await button(row(page, name), name).click();
  await press(page, key);
  await expect(page.getByRole('dialog')).toBeVisible();
  await page.keyboard.type(`${amount}\n`);
  await expect(page.getByRole('dialog')).toBeHidden();
  await press(page, 'Escape');
}

async function answer(page: Page, roll: RegExp, typed: number) {
  await region(page, 'Rolls waiting').getByRole('textbox', { name: roll }).fill(String(typed));
  await press(page, 'Enter');
}

async function giveCommand(page: Page, words: string, title: string) {
  await press(page, 'Control+k');
  await page.keyboard.type(words);
  await expect(page.getByRole('option').first()).toContainText(title);
  await press(page, 'Enter');
}

test('a 5e fight is rehearsed while the same one is on the table, and nothing gets out', async ({
  page,
  app,
}) => {
  const FIGHT = 'Bailiffs at the gate';
  const ORDER = { Dagny: 15, Fennick: 14, Ione: 13, Mabry: 12, Gudgeon: 20, Bailiff: 1 };
  await signUp(page, app);
  await openSample(page);
  const id = page.url().match(/campaigns\/(\w+)/)[1];
  await startFight(page, FIGHT, ORDER);
  await press(page, 'n');
  await damage(page, 'Dagny', 11);
  await expect(row(page, 'Dagny')).toContainText('20 / 31');
  await expectSaved(page);
  const before = await everything(page, id);
  expect(before.screen).toContain('Dagny');
  const writes = watchWrites(page);

  await test.step('it opens on a copy of the party', async () => {
    // The page is slow to come, and keys are typed ahead while the real tracker is still up.
    let letItCome;
    const typedAhead = new Promise((resolve) => (letItCome = resolve));
    await page.route('**/rehearsal/**', (route) => typedAhead.then(() => route.continue()));
    await giveCommand(page, 'rehearse gate', `Rehearse ${FIGHT}`);
    await press(page, 'n', 'b', 'Control+z');
    letItCome();
    const heroes = page.getByRole('list', { name: 'Heroes' });
    await expect(heroes).toContainText('20 / 31');
    await expect(page.getByRole('navigation', { name: 'Campaign' })).toBeHidden();
    await expectNoAxeFindings(page);
    await button(page, 'At full strength').click();
    await expect(heroes).toContainText('31 / 31');
    await press(page, 'Enter');
    await page.getByText('Type the foes’ rolls too').click();
    for (const [who, initiative] of Object.entries(ORDER)) {
      await page.getByLabel(`${who}'s initiative`).fill(String(initiative));
    }
    await button(page, 'Begin').click();
    await expectUp(page, 'Gudgeon');
    await expect(banner(page)).toContainText('at full strength');
  });

  await test.step('keys, prompts and undo work, through a reload', async () => {
    await button(row(page, 'Ione'), 'Ione').click();
    await press(page, '2', 'y', 'Enter');
    await answer(page, /Mace against Ione/, 15);
    await expect(region(page, 'Rolls waiting')).toContainText('damage');
    await page.reload();
    await answer(page, /damage/, 6);
    await expect(row(page, 'Ione')).toContainText('11 / 17');
    await expectNoAxeFindings(page);
    await press(page, 'Control+z');
    await expect(row(page, 'Ione')).toContainText('17 / 17');
    await press(page, 'Control+Shift+z');
    await expect(row(page, 'Ione')).toContainText('11 / 17');
    await giveCommand(page, '1 wolf', 'Add 1 × Wolf');
    await expect(row(page, 'Wolf')).toBeVisible();
    await expect(banner(page)).toBeVisible();
  });

  await test.step('nothing shows, pays, or writes prep', async () => {
    await giveCommand(page, '2d6', 'Roll 2d6');
    await expect(page.getByRole('status', { name: 'Latest roll' })).toContainText('2d6');
    await expect(button(page, /^Show players/)).toBeHidden();
    await press(page, 'w', 'b', 'm', 'f', 'O', 't', 'o');
    await button(page, 'More for this fight').click();
    await expect(page.getByRole('menu')).toContainText('Set its name or round');
    await expect(page.getByRole('menu')).not.toContainText(/Award|Pause|One-sheet/);
    await press(page, 'Escape');
    await expect(button(page, 'More for this fight')).toBeFocused();
    await press(page, 'Control+k');
    await page.keyboard.type('drop the curtain');
    await expect(page.getByRole('option').first()).toBeVisible();
    await expect(page.getByRole('option', { name: /Drop the curtain/ })).toBeHidden();
    await press(page, 'Escape');
  });

  await test.step('it ends in a debrief, and can start again', async () => {
    await damage(page, 'Fennick', 21);
    await damage(page, 'Fennick', 5, 'h');
    await damage(page, 'Gudgeon', 99);
    await button(page, 'End fight').click();
    const debrief = region(page, 'Debrief');
    await expect(debrief.getByRole('definition')).toHaveText([
      '1',
      '1 of 4Fennick',
      '76%71 of 93',
      /^Medium/,
    ]);
    await expect(debrief).toContainText('Dropped in round 1');
    await expect(debrief).toContainText('1 defeated · 6 still fighting');
    await expect(button(page, /^Award/)).toBeHidden();
    await expectNoAxeFindings(page);

    await button(banner(page), 'Start again').click();
    await expect(heading(page, FIGHT)).toBeVisible();
    await press(page, 'Control+z');
    await expect(debrief).toBeVisible();
  });

  await button(banner(page), 'Leave').click();
  await expectUp(page, 'Dagny');
  await expect(page).toHaveURL(/\/tracker$/);
  await expect(row(page, 'Dagny')).toContainText('20 / 31');
  await expect(button(page, /^Undo 11 damage to Dagny/)).toBeVisible();
  await expect(page.getByText(LEFT)).toBeHidden();
  expect(writes).toEqual([]);
  expect(await everything(page, id)).toEqual(before);

  await test.step('straying out by a link says so, and Back returns', async () => {
    await visit(page, 'The fight');
    await button(page, 'Rehearse').click();
    await button(page, /^Start the rehearsal/).click();
    await button(page.getByRole('dialog'), /^Begin/).click();
    await expect(row(page, 'Paper Queen')).toBeVisible();
    await expect(button(page, 'Show the map')).toBeHidden();
    await page.getByRole('link', { name: 'Fight page' }).click();
    await expect(page.getByText(LEFT)).toBeVisible();
    await page.goBack();
    await expect(banner(page)).toBeVisible();
    await expect(row(page, 'Paper Queen')).toBeVisible();
    await expect(page.getByText(LEFT)).toBeHidden();
    expect(await everything(page, id)).toEqual(before);
  });
});

test('a finished Oddwater battle is rehearsed from its card, and pays nothing', async ({
  page,
  app,
}) => {
  await signUp(page, app);
  const id = await openOddwater(page);
  const actions = [{ id: 'sweep', name: 'Sweep', targets: 'enemies', cost: 2 }];
  const sheet = { baseHp: 60, baseAttack: 3, baseAc: 12, baseDamageBonus: 1, initiative: 9 };
  await command(page, id, { type: 'hero.add', name: 'Maud', sheet: { ...sheet, actions } });
  await button(page, /^Add a fight/).click();
  const dialog = page.getByRole('dialog');
  await dialog.getByLabel('Name', { exact: true }).fill('The stumps');
  await dialog.getByRole('combobox', { name: 'Add a creature' }).fill('1 stump');
  await dialog.getByRole('option', { name: /Stump Crawler/ }).click();
  await button(dialog, 'Add fight').click();
  await expectSaved(page);

  const [{ id: plannedId }] = (await call(page, `/api/campaigns/${id}/prep?kind=fight`)).versions;
  await command(page, id, {
    type: 'fight.start',
    plannedId,
    terms: { partyRoll: 12, foesRoll: 2 },
  });
  await command(page, id, { type: 'fight.end' });
  const card = page.getByRole('group', { name: 'The stumps', exact: true });
  await expect(button(card, 'Run again')).toBeVisible();
  await button(card, 'The stumps').click();
  await dialog.getByLabel('Name', { exact: true }).fill('The old stumps');
  await press(page, 'Enter');
  const undoEdit = button(page, /^Undo editing The old stumps/);
  await expect(undoEdit).toBeVisible();
  await expectSaved(page);
  const before = await everything(page, id);
  const writes = watchWrites(page);

  await button(page, 'More for The old stumps').click();
  await page.getByRole('menuitem', { name: 'Rehearse' }).click();
  await expect(banner(page)).toContainText('The old stumps');
  // The edit is the newest thing that the real campaign could undo.
  await expect(button(page, /^Undo/)).toBeHidden();
  await press(page, 'Control+z');
  await button(page, /^Start the rehearsal/).click();
  await dialog.getByLabel('Tier').selectOption('Advanced');
  await dialog.getByLabel('The Company’s 2d6').fill('12');
  await press(page, 'Tab', '2', 'Enter');

  await expectUp(page, 'Maud');
  await press(page, '1', 'Enter');
  await answer(page, /Sweep at Stump Crawler/, 19);
  await answer(page, /Sweep damage/, 5);
  await expect(row(page, 'Maud')).toContainText('0/2 stamina');
  await press(page, 'n');
  await expect(region(page, 'Proposal')).toBeVisible();
  await expectNoAxeFindings(page);
  await damage(page, 'Maud', 15);
  await damage(page, 'Stump Crawler', 999);
  await button(page, 'End fight').click();

  await expect(heading(page, 'The party won')).toBeVisible();
  const debrief = region(page, 'Debrief');
  await expect(debrief.getByRole('definition')).toHaveText(['1', '0 of 1', '75%45 of 60']);
  await expect(debrief).toContainText('Advanced');
  await expectNoAxeFindings(page);

  await button(banner(page), 'Leave').click();
  await expect(undoEdit).toBeVisible();
  expect(writes).toEqual([]);
  expect(await everything(page, id)).toEqual(before);

  await page.goto(`/campaigns/${id}/rehearsal/gone?from=//elsewhere`);
  await expect(page.getByText('That fight is no longer in the prep')).toBeVisible();
  await button(banner(page), 'Leave').click();
  await expect(button(page, 'Run again')).toBeVisible();
});
