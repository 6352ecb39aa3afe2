import { readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import {
  button,
  call,
  expect,
  expectNoAxeFindings,
  expectSaved,
  press,
  region,
  signUp,
  test,
} from './support';
import { paste } from './support/importing';

const cell = (page: Page, label: string, row: number) =>
  page.getByRole('textbox', { name: `${label}, row ${row}`, exact: true });

async function begin(page: Page, way: RegExp, rules: string, first = cell(page, 'Name', 1)) {
  await page.getByRole('button', { name: way }).click();
  await page.getByLabel('Rules').selectOption({ label: rules });
  await button(page, 'Create campaign').click();
  await expect(first).toBeFocused();
}

async function typeRow(page: Page, ...cells: string[]) {
  for (const [at, text] of cells.entries()) {
    if (at > 0) await press(page, 'Tab');
    await page.keyboard.type(text);
  }
  await press(page, 'Enter');
}

test(
  'a first-timer goes from signing up to a fight on the TV',
  { tag: '@night' },
  async ({ page, app, openWindow }) => {
    await signUp(page, app);
    await expectNoAxeFindings(page);
    await begin(page, /Just run a fight/, '5e (2014)');
    await typeRow(page, 'Bram', 'Jo', 'Fighter', '3', '16', '28', '', '', '', '12 gp');
    await typeRow(page, 'Isolde', '', '', '3', '12');
    await page.getByLabel('Shared purse').fill('40 gp');
    await button(page, 'Add 2 heroes and go on').click();
    await expect(page.getByText('Isolde: Fill in their Max HP.')).toBeVisible();
    await expect(cell(page, 'Max HP', 2)).toBeFocused();
    await expectNoAxeFindings(page);
    await typeRow(page, '17');
    await press(page, 'Enter');

    await button(page, 'Get a TV code').click();
    const tv = await openWindow();
    await tv.goto('/screen');
    await tv.getByRole('textbox').fill(await page.getByLabel('TV code').innerText());
    await tv.keyboard.press('Enter');
    await expect(tv.getByText('Isolde')).toBeVisible();
    await expect(page.getByText('1 screen watching')).toBeVisible();
    await expectNoAxeFindings(page);

    await page.reload();
    await button(page, 'Set up the fight').click();
    await page.getByLabel('Who, and how many').fill('3 goblins and an ogre');
    await button(page, 'Add 3 × Goblin and 1 × Ogre').click();
    await expect(page.getByText('Bram and Isolde join when it begins.')).toBeVisible();
    await button(page, 'Roll initiative').click();
    await expect(page.getByRole('dialog')).toContainText('Isolde');
    await press(page, 'Enter');
    await expect(tv.getByText('Round 1', { exact: true })).toBeVisible();

    await expect(tv.getByRole('listitem').filter({ hasText: 'Ogre' })).toBeVisible();
    await page.getByRole('link', { name: 'Party', exact: true }).click();
    await expect(page.getByRole('article', { name: 'Bram' })).toContainText(/900.*12 gp/s);
    await expect(page.getByRole('main')).toContainText('40 gp');
  },
);

test('a GM pastes an adventure, which becomes the first session in one step', async ({
  page,
  app,
}) => {
  const adventure = readFileSync('e2e/fixtures/adventure.md', 'utf8');
  const sessions = async () => {
    const { versions } = await call(
      page,
      `/api${/\/campaigns\/[^/]+/.exec(page.url())}/prep?kind=session`,
    );
    return versions.flatMap(({ record }) => (record ? `${record.number} ${record.name}` : []));
  };
  await signUp(page, app);
  await begin(page, /Bring my adventure/, 'Oddwater', page.getByLabel('The adventure'));
  await expectNoAxeFindings(page);
  await page.getByLabel('The adventure').fill('Half a thought');
  await page.reload();
  await expect(page.getByLabel('The adventure')).toHaveValue('Half a thought');
  await page.getByLabel('The adventure').clear();
  await paste(page, adventure);
  await expect(region(page, 'Preview')).toContainText('3 fights, 1 check and 1 reward');
  await button(page, /^Import/).click();

  await expect(cell(page, 'Name', 1)).toBeFocused();
  await paste(page, adventure);
  await expect(page.getByText('That reads as prose')).toBeVisible();
  await paste(page, 'Odo\nOdo');
  await button(page, 'Add 2 heroes and go on').click();
  await expect(page.getByText('Odo: Another hero has that name.')).toBeVisible();
  await button(page, 'Clear the grid').click();
  await button(page, 'Skip for now').click();
  await page.getByRole('link', { name: 'Open the adventure' }).click();
  await button(region(page, 'Proposals'), 'Accept all').click();
  await expectSaved(page);
  expect(await sessions()).toEqual(['1 The Salt Bell']);

  await button(page, /^Undo accepting/).click();
  await button(page, /^Undo importing The Salt Bell/).click();
  await expect.poll(sessions).toEqual(['1 The first night']);
  await button(page, 'Redo importing The Salt Bell').click();
  await expect.poll(sessions).toEqual(['1 The Salt Bell']);
  await expect(region(page, 'Proposals')).toBeVisible();
});

test('a party is pasted from a spreadsheet, on the Party page', async ({ page, app }) => {
  await signUp(page, app);
  await begin(page, /Just run a fight/, 'White Box');
  await page.getByRole('link', { name: 'Party', exact: true }).click();
  await button(page, 'Add several').click();
  await cell(page, 'Name', 1).evaluate((field) => {
    const clipboardData = new DataTransfer();
    const names = ['Odo', 'Wat', 'Edda', 'Hob', 'Sib', 'Tam'];
    clipboardData.setData('text/plain', names.map((name) => `${name}\t\tCleric\t2`).join('\n'));
    field.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true }));
  });
  await expect(cell(page, 'Max HP', 6)).toHaveAttribute('placeholder', '9');

  await page.reload();
  await button(page, 'Add several').click();
  await expect(cell(page, 'Name', 6)).toHaveValue('Tam');
  await button(page, 'Add to the party').click();
  await expect(page.getByText('6 of 6 here tonight')).toBeVisible();
});
