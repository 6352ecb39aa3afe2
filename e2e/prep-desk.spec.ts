import type { Page } from '@playwright/test';
import {
  button,
  call,
  command,
  connectScreen,
  expect,
  expectNoAxeFindings,
  expectSaved,
  expectUp,
  openSample,
  press,
  region,
  row,
  rows,
  signUp,
  startFight,
  test,
  visit,
} from './support';

const SHEET = { level: 2, ac: 14, maxHp: 20, initiative: 2, passivePerception: 12 };
const BOX = 'Flour sifts down between the boards. You smell wet fur. Something sneezes.';

const field = (page: Page, name: string) => page.getByRole('textbox', { name, exact: true });

/** Types into a menu that filters, and takes what it offers first. */
async function pick(page: Page, typed: string, option: string | RegExp) {
  await page.keyboard.type(typed);
  await expect(page.getByRole('option', { name: option, selected: true })).toBeVisible();
  await press(page, 'Enter');
}

async function choose(page: Page, name: string, action: string) {
  await button(page, `More for ${name}`).click();
  await page.getByRole('menuitem', { name: action }).click();
}

async function sheetsOfPaper(page: Page, format: string) {
  const pdf = await page.pdf({ format });
  return pdf.toString('latin1').match(/\/Type \/Page\b/g).length;
}

test.use({ diceSeed: 'prep desk' });
test.beforeEach(({ page, app }) => signUp(page, app));

test('a night is prepared from nothing, run, told, and picked up the next week', async ({
  page,
  openWindow,
}) => {
  test.slow();
  const dialog = page.getByRole('dialog');
  await button(page, 'New campaign').click();
  await dialog.getByLabel('Name').fill('The Dry Race');
  await press(page, 'Enter');
  const tv = await connectScreen(page, await openWindow());
  const [, campaignId] = page.url().match(/campaigns\/(\w+)/);
  for (const name of ['Osric', 'Wren']) {
    await command(page, campaignId, { type: 'hero.add', name, sheet: SHEET });
  }

  await test.step('the one-sheet', async () => {
    await button(page, /Say where we are/).click();
    await page.keyboard.type('At dusk, in the mill of ');
    await pick(page, '@Hob Garrow', /New NPC/);
    await press(page, 'Enter');
    await expect(region(page, 'Where we are').getByRole('link')).toHaveText('Hob Garrow');
    await button(page, /Write the opening/).click();
    await page.keyboard.type('You hear the wheel turning, and the race is dry.');
    await press(page, 'Control+Enter');
    await button(page, /Add a scene/).click();
    await page.keyboard.type('The grain loft');
    await press(page, 'Enter', 'Escape');

    await button(page, /Add a fight/).click();
    await dialog.getByLabel('Name', { exact: true }).fill('The miller’s hirelings');
    await dialog.getByRole('combobox', { name: 'Add a creature' }).fill('2 goblins');
    await dialog.getByRole('option', { name: /^2 × Goblin/ }).click();
    await button(dialog, 'Add fight').click();
    await button(page, /Add a reward/).click();
    await dialog.getByRole('textbox').first().fill('The miller’s thanks');
    await dialog.getByRole('textbox', { name: 'Coin' }).fill('12 gp');
    await press(page, 'Enter');
  });

  await test.step('the prep read, with the report in its margin', async () => {
    await visit(page, 'Prep read');
    await page.getByRole('heading', { name: 'The grain loft' }).waitFor();
    await press(page, 'e');
    await expect(field(page, 'The prep read')).toBeFocused();
    await page.keyboard.type('They learn what ');
    await pick(page, '@Hob', /Hob Garrow/);
    await page.keyboard.type('is hiding.\n');
    await pick(page, '/read', /Read-aloud/);
    await page.keyboard.type(`${BOX} Make a DC 12 save.`);
    const mark = button(page, /^Readiness: .*Rules in a read-aloud/);
    await expect(mark).toBeVisible();
    await press(page, ...Array(' Make a DC 12 save.'.length).fill('Backspace'));
    await expect(mark).toBeHidden();
    await press(page, 'Escape');
  });

  await test.step('the fight page', async () => {
    await visit(page, 'One-sheet');
    await choose(page, 'The miller’s hirelings', 'Give it a page');
    await button(page, /^Add terrain/).press('Enter');
    await page.keyboard.type('Loose boards tip anyone who runs.\n');
    await expectSaved(page);
  });

  await test.step('the night is run, with a note and someone unplanned', async () => {
    await visit(page, 'One-sheet');
    await button(page, 'Start session').click();
    await visit(page, 'Prep read');
    await button(page.getByRole('group', { name: 'read-aloud 1' }), 'Show players').click();
    await expect(tv.getByText(BOX)).toBeVisible();
    await press(page, 'o');
    await page.getByRole('checkbox', { name: 'Played: The grain loft' }).click();

    await press(page, 'm');
    await page.keyboard.type('Wren lent her cloak to ');
    await pick(page, '@Hob', /Hob Garrow/);
    await press(page, 'Enter');
    await region(page, 'Where we are').getByRole('link').hover();
    await expect(page.getByText('Wren lent her cloak to')).toBeVisible();
  });

  await press(page, 'Control+k');
  await page.keyboard.type('name');
  const [newcomer] = (
    await page.getByRole('option', { selected: true }).filter({ hasText: '·' }).innerText()
  ).split('\n');
  await press(page, 'Enter');
  await expect(region(page, 'NPCs')).toContainText(newcomer);
  await press(page, 'Escape');

  await test.step('and ends in mid-fight', async () => {
    await startFight(page, 'The miller’s hirelings', { Osric: 20, Wren: 15, Goblin: 5 });
    await expect(page.getByText('Loose boards tip anyone who runs.')).toBeVisible();
    await button(page, /Damage Goblin A/).click();
    await press(page, '9', 'Enter');
    await button(page, /Damage Goblin B/).click();
    await press(page, '3', 'Enter', 'n');
    await expectUp(page, 'Wren');
    await press(page, 'o');
    await button(page, 'End session').click();
    await button(page, 'Award 50 XP so far').click();
    await expect(region(page, 'The night in all')).toContainText('Wren+25 XP');
  });

  await test.step('the recap is drafted and published', async () => {
    await button(page, 'Draft the recap').click();
    const draft = region(page, 'The draft');
    for (const words of ['Osric and Wren', 'The grain loft', newcomer, 'two Goblins']) {
      await expect(draft).toContainText(words);
    }
    await expect(draft).not.toContainText(/hirelings|cloak|12 gp/);
    await button(page, 'Put in').click();
    await button(region(page, 'For the players'), 'Publish').click();
    await expectSaved(page);
    await tv.goto(`${tv.url()}/recaps`);
    await expect(tv.getByRole('article')).toContainText('Wren lent her cloak to Hob Garrow');
  });

  await test.step('the next night resumes the fight where it stood', async () => {
    await visit(page, 'Sessions');
    await button(page, 'New session').click();
    await button(page, 'Start session').click();
    const strip = region(page, 'Last time');
    await expect(strip.getByRole('link', { name: 'Recap of session 1' })).toBeVisible();
    await expect(button(strip, '1 reward not granted')).toBeVisible();
    await button(strip, 'Resume').click();
    await expectUp(page, 'Wren');
    await expect(rows(page)).toHaveCount(4);
    await expect(row(page, 'Goblin A')).toContainText('Defeated');

    await button(page, /Damage Goblin B/).click();
    await press(page, '4', 'Enter');
    await expect(row(page, 'Goblin B')).toContainText('Defeated');
    await button(page, 'End fight').click();
    // The first goblin was paid for last week.
    await expect(button(page, 'Award 50 XP')).toBeVisible();
  });
});

test('words typed while the server is down are saved when it returns', async ({ page, app }) => {
  const { id } = await call(page, '/api/campaigns', { name: 'The Mill', ruleSet: 'fifth' });
  await page.goto(`/campaigns/${id}`);
  await visit(page, 'Prep read');
  await page.getByText('What the night is for').click();
  await expect(field(page, 'The prep read')).toBeFocused();
  await app.stop();
  await page.keyboard.type('They learn who dammed the stream.');
  await expect(page.getByText('Saved', { exact: true })).toBeHidden();
  await app.start();
  await expect
    .poll(async () => JSON.stringify(await call(page, `/api/campaigns/${id}/prep?kind=page`)), {
      timeout: 40_000,
    })
    .toContain('They learn who dammed the stream.');
});

test('anything in the sample can be found, taken back, and printed', async ({ page }) => {
  await openSample(page);
  const scenes = region(page, 'Scenes').getByRole('link');

  await test.step('Ctrl+K finds a spell, and a passage of the prep', async () => {
    await press(page, 'Control+k');
    // Enter does not wait for the search.
    await page.keyboard.type('fireball\n');
    await expect(page.getByRole('dialog', { name: 'Fireball' })).toContainText('Level 3 evocation');
    await expectNoAxeFindings(page);
    await press(page, 'Escape', 'Control+k');
    await pick(page, 'when a keeper dies', /prep read/);
    await expect(page.getByText('When a keeper dies')).toBeInViewport();
    await visit(page, 'One-sheet');
  });

  await test.step('an earlier version comes back', async () => {
    await button(page, 'Edit Hester Thrupp').press('Enter');
    const wants = await field(page, 'Wants').inputValue();
    await field(page, 'Wants').fill('a quiet life');
    await press(page, 'Enter');
    await choose(page, 'Hester Thrupp', 'Earlier versions');
    await expect(page.getByRole('deletion')).toContainText(['quiet life']);
    await expectNoAxeFindings(page);
    await button(page, 'Restore this version').click();
    await expect(region(page, 'NPCs')).toContainText(wants);
  });

  await test.step('the bin puts a scene back in its place, with its text', async () => {
    const names = await scenes.allInnerTexts();
    await choose(page, 'The bees decline', 'Delete');
    await expectSaved(page);
    await page.reload();
    await visit(page, 'Sessions');
    await page.getByRole('link', { name: 'Bin' }).click();
    await expect(button(page, 'Restore The bees decline')).toBeVisible();
    await expectNoAxeFindings(page);
    await button(page, 'Restore The bees decline').click();
    await expect(page.getByText('The bin is empty')).toBeVisible();
    await visit(page, 'One-sheet');
    await expect(scenes).toHaveText(names);
    await scenes.getByText('The bees decline').click();
    await expect(page.getByText('When a keeper dies')).toBeInViewport();
  });

  await test.step('each one-sheet prints on one page', async () => {
    for (const night of [0, 1, 2]) {
      await visit(page, 'Sessions');
      await page.getByRole('main').getByRole('link', { name: 'One-sheet' }).nth(night).click();
      await expect(region(page, 'Monsters')).toContainText(/Easy|Medium|Hard|Deadly/);
      expect([await sheetsOfPaper(page, 'A4'), await sheetsOfPaper(page, 'Letter')]).toEqual([
        1, 1,
      ]);
    }
  });
});
